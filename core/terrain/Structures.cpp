#include "core/terrain/Structures.h"

#include "core/terrain/learn/Knowledge.h"
#include "core/terrain/solve/Areas.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace raptor {
namespace {

using namespace terrain;

constexpr int largestStructure = 40;
constexpr int smallestIsland = 4;
constexpr int mostStructures = 64;

/// Tiles by their distance from a shape's first cell.
using Shape = std::map<CellOffset, TileId>;

struct Place {
    const Grid* level = nullptr;
    CellPos origin;
};

using Sightings = std::map<Shape, std::vector<Place>>;

/// Adds the cells that the shape hems in on all four sides, such as the middle of an island.
void addInterior(std::vector<CellPos>& cells) {
    const CellSet rim = CellSet::of(cells);
    const CellRect bounds = rim.bounds();
    for (const CellPos pos : (CellSet::of(bounds) - rim).cells()) {
        const auto meetsRim = [&](Side side) {
            CellPos probe = pos;
            while (bounds.contains(probe) && !rim.contains(probe)) {
                probe = probe + stepTo(side);
            }
            return rim.contains(probe);
        };
        if (std::ranges::all_of(allSides, meetsRim)) {
            cells.push_back(pos);
        }
    }
}

bool isCutByBorder(const Knowledge& knowledge, const Grid& level, std::span<const CellPos> cells) {
    for (const CellPos pos : cells) {
        for (const Side side : allSides) {
            if (level.at(pos + stepTo(side)) == noTile && knowledge.openSides[level.at(pos)][side]) {
                return true;
            }
        }
    }
    return false;
}

Sightings findShapes(const Knowledge& knowledge, int bank, const Bond& bond) {
    Sightings sightings;
    for (const Grid& level : knowledge.levels.grids) {
        for (std::vector<CellPos>& cells : bondedGroups(level, bond)) {
            const CellPos start = cells.front();
            if (knowledge.tiles[level.at(start)].cell.bank != bank || countOf(cells) > largestStructure ||
                isCutByBorder(knowledge, level, cells)) {
                continue;
            }
            addInterior(cells);
            Shape shape;
            for (const CellPos pos : cells) {
                if (level.at(pos) != noTile) {
                    shape[pos - start] = level.at(pos);
                }
            }
            sightings[shape].push_back({&level, start});
        }
    }
    return sightings;
}

CellOffset beside(CellOffset offset, Side side) {
    return CellPos{} + offset + stepTo(side) - CellPos{};
}

CellRect boundsOf(const Shape& shape) {
    CellRect bounds{0, 0, 1, 1};
    for (const auto& [offset, tile] : shape) {
        bounds = bounds.including(CellPos{} + offset);
    }
    return bounds;
}

/// The tile that most of the places have at `offset`, if any.
TileId usualTile(std::span<const Place> places, CellOffset offset) {
    std::map<TileId, int> votes;
    for (const Place& place : places) {
        if (const TileId tile = place.level->at(place.origin + offset); 2 * ++votes[tile] > countOf(places)) {
            return tile;
        }
    }
    return noTile;
}

/// Adds the cells right around the shape that go on from it in most of its places: shadows, and the ramps of a bridge.
Shape withCompanions(const Knowledge& knowledge, Shape shape, std::span<const Place> places) {
    const CellRect core = boundsOf(shape);
    const CellRect frame{core.column - 1, core.row - 1, core.width + 2, core.height + 2};
    // The second round reaches the corners.
    for (int round = 0; round < 2; ++round) {
        for (const auto& [offset, tile] : Shape(shape)) {
            for (const Side side : allSides) {
                const CellOffset next = beside(offset, side);
                const TileId other = frame.contains(CellPos{} + next) ? usualTile(places, next) : noTile;
                if (other != noTile && knowledge.openSides[other][opposite(side)]) {
                    shape.emplace(next, other);
                }
            }
        }
    }
    return shape;
}

/// Whether no shore, road or shadow ends in mid-air at its outline.
bool isClosed(const Knowledge& knowledge, const Shape& shape) {
    for (const auto& [offset, tile] : shape) {
        for (const Side side : allSides) {
            if (knowledge.openSides[tile][side] && !knowledge.tiles[tile].isDestructible &&
                !shape.contains(beside(offset, side))) {
                return false;
            }
        }
    }
    return true;
}

/// The targets alone, from the first of them. Two structures that agree in these are one building.
Shape targetsOf(const Catalogue& tiles, const Shape& shape) {
    Shape targets;
    std::optional<CellPos> first;
    for (const auto& [offset, tile] : shape) {
        if (tiles[tile].isDestructible) {
            first = first.value_or(CellPos{} + offset);
            targets[CellPos{} + offset - *first] = tile;
        }
    }
    return targets;
}

TilePattern patternOf(const Catalogue& tiles, const Shape& shape) {
    const CellRect bounds = boundsOf(shape);
    TilePattern pattern = TilePattern::blank(bounds.width, bounds.height);
    for (const auto& [offset, tile] : shape) {
        pattern.at(offset.columns - bounds.column, offset.rows - bounds.row) = tiles[tile].cell;
    }
    return pattern;
}

/// The commonest of some shapes that are built from the same tiles, such as bridges of several lengths.
struct Design {
    Shape shape;
    std::vector<Place> places;
    /// Of all those shapes.
    int occurrences = 0;
};

std::map<std::set<TileId>, Design> designsOf(const Sightings& sightings) {
    std::map<std::set<TileId>, Design> designs;
    for (const auto& [shape, places] : sightings) {
        std::set<TileId> tiles;
        for (const auto& [offset, tile] : shape) {
            tiles.insert(tile);
        }
        Design& design = designs[tiles];
        design.occurrences += countOf(places);
        if (places.size() > design.places.size()) {
            design = {shape, places, design.occurrences};
        }
    }
    return designs;
}

struct Find {
    Shape shape;
    int occurrences = 0;
};

/// Where there are too many, what recurs is kept first, by the cells that it covers in the levels.
std::pair<bool, int> meritOf(const Find& find) {
    return {find.occurrences > 1, find.occurrences * countOf(find.shape)};
}

std::vector<Find> findCandidates(const Knowledge& knowledge, int bank) {
    const Bond continues = [&](TileId tile, Side side, TileId other) {
        return knowledge.openSides[tile][side] && knowledge.openSides[other][opposite(side)];
    };
    // A building may hang on pipes and a bridge on its road, so these are also sought by their own tiles alone.
    const Bond isOnePiece = [&](TileId tile, Side side, TileId other) {
        const Fit& fit = knowledge.fit;
        const bool inseparable = 3 * fit.timesSeen(tile, side, other) > 2 * std::max(fit.uses(tile), fit.uses(other));
        const bool areTargets = knowledge.tiles[tile].isDestructible && knowledge.tiles[other].isDestructible;
        return continues(tile, side, other) && (inseparable || areTargets);
    };

    std::vector<Find> finds;
    for (const auto& [tiles, design] : designsOf(findShapes(knowledge, bank, isOnePiece))) {
        Shape shape = withCompanions(knowledge, design.shape, design.places);
        const bool isWhole = countOf(shape) >= smallestIsland && isClosed(knowledge, shape);
        if (design.occurrences > 1 && (isWhole || !targetsOf(knowledge.tiles, design.shape).empty())) {
            finds.push_back({std::move(shape), design.occurrences});
        }
    }
    for (const auto& [shape, places] : findShapes(knowledge, bank, continues)) {
        if (countOf(shape) >= smallestIsland && isClosed(knowledge, shape)) {
            finds.push_back({shape, countOf(places)});
        }
    }
    return finds;
}

/// Sorts buildings before scenery, and large before small. A building counts by its targets, which stay the same
/// whatever the levels put around it.
std::tuple<bool, int, Shape> identityOf(const Catalogue& tiles, const Shape& shape) {
    const Shape targets = targetsOf(tiles, shape);
    const Shape& essence = targets.empty() ? shape : targets;
    return {targets.empty(), -countOf(essence), essence};
}

/// From its first cell, without the tiles that the model does not know.
Shape shapeOf(const Catalogue& tiles, const TilePattern& pattern) {
    Shape shape;
    std::optional<CellPos> first;
    for (int i = 0; i < countOf(pattern.cells); ++i) {
        if (const std::optional<Cell> cell = pattern.cells[i]; cell && tiles.idOf(*cell) != noTile) {
            const CellPos pos{i % pattern.width, i / pattern.width};
            first = first.value_or(pos);
            shape[pos - *first] = tiles.idOf(*cell);
        }
    }
    return shape;
}

} // namespace

std::vector<Structure> findStructures(const TerrainModel& model, int bank) {
    const Knowledge& knowledge = model.knowledge();
    std::vector<Find> finds = findCandidates(knowledge, bank);
    std::ranges::stable_sort(finds, std::greater{}, meritOf);
    std::map<std::tuple<bool, int, Shape>, Structure> offered;
    for (const auto& [shape, occurrences] : finds) {
        if (countOf(offered) < mostStructures) {
            offered.try_emplace(identityOf(knowledge.tiles, shape),
                                Structure{patternOf(knowledge.tiles, shape), occurrences});
        }
    }
    std::vector<Structure> structures;
    structures.reserve(offered.size());
    for (auto& [identity, structure] : offered) {
        structures.push_back(std::move(structure));
    }
    return structures;
}

std::vector<Structure> mergeStructures(const TerrainModel& model, std::vector<Structure> shown,
                                       std::span<const Structure> found) {
    const Catalogue& tiles = model.knowledge().tiles;
    std::map<std::tuple<bool, int, Shape>, int> places;
    for (int i = 0; i < countOf(shown); ++i) {
        places.emplace(identityOf(tiles, shapeOf(tiles, shown[i].pattern)), i);
    }
    for (const Structure& structure : found) {
        const auto [place, isNew] =
            places.emplace(identityOf(tiles, shapeOf(tiles, structure.pattern)), countOf(shown));
        if (isNew) {
            shown.push_back(structure);
        } else {
            shown[place->second].occurrences = structure.occurrences;
        }
    }
    return shown;
}

} // namespace raptor
