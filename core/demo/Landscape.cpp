#include "core/demo/Landscape.h"

#include "core/base/Error.h"
#include "core/demo/art/Roads.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::demo {
namespace {

/// In the order of Ground.
constexpr std::string_view groundLetters = "_~.^:M,*+";

/// What a ground gives way to where it meets one that it has no border with.
Ground fallback(Ground ground) {
    switch (ground) {
    case Ground::Deep: return Ground::Shallow;
    case Ground::Forest: return Ground::Grass;
    case Ground::Rock: return Ground::Sand;
    case Ground::Lava: return Ground::Basalt;
    default: return ground;
    }
}

class Landscape {
public:
    Landscape(const MissionPlan& mission, const TileSet& tiles) : tiles_(tiles), land_(mission.land) {
        const std::vector<SceneRow> rows = unroll(mission);
        for (int row = 0; row <= mapRows; ++row) {
            readGround(rows[std::min(row, mapRows - 1)], row);
        }
        for (int row = 0; row < mapRows; ++row) {
            readWorks(rows[row], row);
        }
        for (int row = 0; row < mapRows; ++row) {
            for (int column = 0; column < mapColumns; ++column) {
                reconcile({column, row});
            }
        }
    }

    int tileAt(CellPos pos) const {
        const Site& site = sites_[pos.row][pos.column];
        if (site.ground && std::ranges::count(cornersOf(pos), *site.ground) != 4) {
            throw Error("what is built here does not join up with the ground beside it");
        }
        switch (site.way) {
        case '#': return tiles_.road(land_, exitsAt(pos));
        case '|': return tiles_.bridge(cornersOf(pos), exits::north | exits::south);
        case '-': return tiles_.bridge(cornersOf(pos), exits::east | exits::west);
        default: return site.tile ? *site.tile : tiles_.ground(cornersOf(pos), pos.row * mapColumns + pos.column);
        }
    }

private:
    /// What is built on a cell: a road or bridge, by its letter, or a part of a structure.
    struct Site {
        char way = 0;
        std::optional<int> tile;
        /// What the road or structure is drawn on.
        std::optional<Ground> ground;
    };

    void readGround(const SceneRow& text, int row) {
        Ground ground = land_;
        for (int column = 0; column <= mapColumns; ++column) {
            const char letter = text.landscape[column];
            if (const std::size_t found = groundLetters.find(letter); found != std::string_view::npos) {
                ground = static_cast<Ground>(found);
            } else if (letter == '|' || letter == '-') {
                ground = Ground::Shallow;
            }
            grounds_[row][text.isMirrored ? mapColumns - column : column] = ground;
        }
    }

    void readWorks(const SceneRow& text, int row) {
        for (int column = 0; column < mapColumns; ++column) {
            const char letter = text.landscape[column];
            const auto placeOf = [&](int width) {
                return CellPos{text.isMirrored ? mapColumns - column - width : column, row};
            };
            if (letter == '#' || letter == '|' || letter == '-') {
                sites_[row][placeOf(1).column].way = letter;
            }
            if (letter == '#') {
                setGround(placeOf(1), land_);
            }
            for (const Structure& structure : structures()) {
                if (structure.symbol == letter) {
                    build(structure, placeOf(structure.columns));
                }
            }
        }
    }

    void build(const Structure& structure, CellPos origin) {
        for (int row = 0; row < structure.rows; ++row) {
            for (int column = 0; column < structure.columns; ++column) {
                const CellPos pos{origin.column + column, origin.row + row};
                sites_.at(pos.row).at(pos.column).tile =
                    tiles_.structure(structure.symbol) + row * TileSet::sheetColumns + column;
                setGround(pos, structure.ground);
            }
        }
    }

    Ground& corner(CellPos pos, int number) { return grounds_[pos.row + number / 2][pos.column + number % 2]; }

    void setGround(CellPos pos, Ground ground) {
        sites_[pos.row][pos.column].ground = ground;
        for (int number = 0; number < 4; ++number) {
            corner(pos, number) = ground;
        }
    }

    void reconcile(CellPos pos) {
        if (!tiles_.hasGround(cornersOf(pos))) {
            for (int number = 0; number < 4; ++number) {
                corner(pos, number) = fallback(corner(pos, number));
            }
        }
    }

    Corners cornersOf(CellPos pos) const {
        const auto& top = grounds_[pos.row];
        const auto& bottom = grounds_[pos.row + 1];
        return {top[pos.column], top[pos.column + 1], bottom[pos.column], bottom[pos.column + 1]};
    }

    /// A road runs on past the edge of the map if it is heading that way.
    int exitsAt(CellPos pos) const {
        const auto leads = [&](int right, int down) {
            const CellPos ahead{pos.column + right, pos.row + down};
            const CellPos next = ahead.isOnMap() ? ahead : CellPos{pos.column - right, pos.row - down};
            return sites_[next.row][next.column].way != 0;
        };
        return (leads(0, -1) ? exits::north : 0) | (leads(1, 0) ? exits::east : 0) | (leads(0, 1) ? exits::south : 0) |
               (leads(-1, 0) ? exits::west : 0);
    }

    const TileSet& tiles_;
    Ground land_;
    std::array<std::array<Ground, mapColumns + 1>, mapRows + 1> grounds_{};
    std::array<std::array<Site, mapColumns>, mapRows> sites_{};
};

} // namespace

std::vector<SceneRow> unroll(const MissionPlan& mission) {
    std::vector<SceneRow> rows;
    for (const auto& [scene, isMirrored] : mission.stretches) {
        for (auto line = scene.rbegin(); line != scene.rend(); ++line) {
            rows.push_back({line->substr(0, mapColumns + 1), line->substr(mapColumns + 2), isMirrored});
        }
    }
    rows.resize(mapRows, SceneRow(rows.back()));
    std::ranges::reverse(rows);
    return rows;
}

void layTiles(Level& level, const MissionPlan& mission, const TileSet& tiles) {
    const Landscape landscape(mission, tiles);
    for (int row = 0; row < mapRows; ++row) {
        for (int column = 0; column < mapColumns; ++column) {
            try {
                level.at({column, row}) = Cell::of(landscape.tileAt({column, row}), 0);
            } catch (const Error& error) {
                throw Error(fmt::format("column {}, row {}: {}", column, row, error.what()));
            }
        }
    }
}

} // namespace raptor::demo
