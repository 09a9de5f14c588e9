#include "core/terrain/Structures.h"

#include "core/terrain/learn/Knowledge.h"
#include "core/terrain/solve/Areas.h"

#include <algorithm>
#include <map>

namespace raptor {
namespace {

using namespace terrain;

constexpr int largestStructure = 40;
constexpr int smallestIsland = 4;
constexpr int mostStructures = 96;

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

/// Adds the neighbours that go on from the shape in most of its places: shadows, and the ramps of a bridge.
Shape withCompanions(const Knowledge& knowledge, const Shape& shape, std::span<const Place> places) {
    Shape result = shape;
    for (const auto& [offset, tile] : shape) {
        for (const Side side : allSides) {
            const CellOffset beside{offset.columns + stepTo(side).columns, offset.rows + stepTo(side).rows};
            std::map<TileId, int> votes;
            for (const Place& place : places) {
                ++votes[place.level->at(place.origin + beside)];
            }
            for (const auto& [other, count] : votes) {
                if (other != noTile && 2 * count > countOf(places) && knowledge.openSides[other][opposite(side)]) {
                    result.emplace(beside, other);
                }
            }
        }
    }
    return result;
}

TilePattern patternOf(const Catalogue& tiles, const Shape& shape) {
    CellRect bounds{0, 0, 1, 1};
    for (const auto& [offset, tile] : shape) {
        bounds = bounds.including(CellPos{} + offset);
    }
    TilePattern pattern = TilePattern::blank(bounds.width, bounds.height);
    for (const auto& [offset, tile] : shape) {
        pattern.at(offset.columns - bounds.column, offset.rows - bounds.row) = tiles[tile].cell;
    }
    return pattern;
}

/// What recurs comes first, by the cells that it covers in the levels.
std::pair<bool, int> meritOf(const Structure& structure) {
    return {structure.occurrences > 1, structure.occurrences * countOf(structure.pattern.tiles())};
}

} // namespace

std::vector<Structure> findStructures(const TerrainModel& model, int bank) {
    const Knowledge& knowledge = model.knowledge();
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

    std::vector<Structure> structures;
    const auto offer = [&](const Shape& shape, int occurrences) {
        TilePattern pattern = patternOf(knowledge.tiles, shape);
        if (std::ranges::find(structures, pattern, &Structure::pattern) == structures.end()) {
            structures.push_back({std::move(pattern), occurrences});
        }
    };
    for (const auto& [shape, places] : findShapes(knowledge, bank, isOnePiece)) {
        if (places.size() > 1) {
            offer(withCompanions(knowledge, shape, places), countOf(places));
        }
    }
    for (const auto& [shape, places] : findShapes(knowledge, bank, continues)) {
        if (places.size() > 1 || countOf(shape) >= smallestIsland) {
            offer(shape, countOf(places));
        }
    }

    std::ranges::stable_sort(structures, std::greater{}, meritOf);
    structures.resize(std::min(countOf(structures), mostStructures));
    return structures;
}

} // namespace raptor
