#include "core/terrain/learn/Pairs.h"

#include <algorithm>
#include <map>

namespace raptor::terrain {
namespace {

/// One sighting is enough for a pair whose edges are as close as this.
constexpr float smoothGap = 1.5F;
/// Sightings fewer rows apart than this may come from one stroke of a brush.
constexpr int separateRows = 4;

/// Fed level by level, from the top down.
struct Sightings {
    int count = 0;
    int places = 0;
    int levels = 0;
    int lastLevel = -1;
    int lastRow = 0;

    void add(int level, int row) {
        ++count;
        levels += level != lastLevel;
        places += level != lastLevel || row - lastRow >= separateRows;
        lastLevel = level;
        lastRow = row;
    }
};

/// Within one level, only a pair that is usual for the rarer of its tiles is taken for a design.
bool recurs(const Sightings& pair, int usesOfRarer) {
    return pair.levels > 1 || (pair.places > 1 && 8 * pair.count >= usesOfRarer);
}

/// `steps` are the sightings of one edge with a visible step to its neighbour. A target is likely to be a building, so
/// it takes fewer of them.
bool isWall(const Sightings& steps, int uses, bool isTarget) {
    return isTarget ? steps.places >= 2 && 8 * steps.count >= uses : steps.places >= 3 && 3 * steps.count >= uses;
}

} // namespace

Pairs learnPairs(const Catalogue& tiles, std::span<const Grid> levels, std::span<const int> uses, Side side) {
    std::map<std::pair<TileId, TileId>, Sightings> sightings;
    std::vector<std::array<Sightings, 2>> steps(tiles.size());
    for (int level = 0; level < countOf(levels); ++level) {
        for (const CellPos pos : everyCell()) {
            const TileId tile = levels[level].at(pos);
            const TileId other = levels[level].at(pos + stepTo(side));
            if (tile == noTile || other == noTile) {
                continue;
            }
            sightings[{tile, other}].add(level, pos.row);
            if (tiles.gap(tile, side, other) <= smoothGap) {
                continue;
            }
            // A step beside a target is the target's doing, not that of the shadow or pipe next to it.
            if (tiles[tile].isDestructible || !tiles[other].isDestructible) {
                steps[tile][0].add(level, pos.row);
            }
            if (tiles[other].isDestructible || !tiles[tile].isDestructible) {
                steps[other][1].add(level, pos.row);
            }
        }
    }
    Pairs pairs;
    for (int tile = 0; tile < tiles.size(); ++tile) {
        for (const int end : {0, 1}) {
            pairs.walls[end].push_back(isWall(steps[tile][end], uses[tile], tiles[tile].isDestructible));
        }
    }
    for (const auto& [pair, seen] : sightings) {
        const auto [tile, other] = pair;
        if (recurs(seen, std::min(uses[tile], uses[other])) || pairs.walls[0][tile] || pairs.walls[1][other] ||
            tiles.gap(tile, side, other) <= smoothGap) {
            pairs.believed.push_back({tile, other, seen.count});
        }
    }
    return pairs;
}

} // namespace raptor::terrain
