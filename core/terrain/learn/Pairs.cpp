#include "core/terrain/learn/Pairs.h"

#include <algorithm>
#include <map>

namespace raptor::terrain {
namespace {

/// One sighting is enough for a pair whose edges are as close as this.
constexpr float smoothGap = 1.5F;
/// Sightings fewer rows apart than this may come from one stroke of a brush.
constexpr int separateRows = 4;
/// A level that has a pair more often than this says nothing new about it.
constexpr int mostWeightPerLevel = 8;
/// A building stands on any shade of its ground. Other walls, such as bushes, have the ground in their own picture.
constexpr float alikeToTarget = 48;
constexpr float alikeToScenery = 20;

/// Fed level by level, from the top down.
struct Sightings {
    int count = 0;
    int weight = 0;
    int places = 0;
    int levels = 0;
    int lastLevel = -1;
    int lastRow = 0;
    int countInLastLevel = 0;

    void add(int level, int row) {
        ++count;
        countInLastLevel = level == lastLevel ? countInLastLevel + 1 : 1;
        weight += countInLastLevel <= mostWeightPerLevel;
        levels += level != lastLevel;
        places += level != lastLevel || row - lastRow >= separateRows;
        lastLevel = level;
        lastRow = row;
    }

    /// Whether the two together were seen in more than one place.
    bool isApartFrom(const Sightings& other) const {
        return places > 1 || other.places > 1 || lastLevel != other.lastLevel ||
               std::abs(lastRow - other.lastRow) >= separateRows;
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

/// A tile that lies against some edge.
struct Contact {
    TileId tile = noTile;
    Sightings seen;
};

/// `contacts` are all that the wall on that side of `tile` has.
bool isUsualForWall(const Catalogue& tiles, TileId tile, Side side, const Contact& contact,
                    std::span<const Contact> contacts) {
    return std::ranges::any_of(contacts, [&](const Contact& other) {
        return contact.seen.isApartFrom(other.seen) && areAlikeToWall(tiles, tile, side, contact.tile, other.tile);
    });
}

} // namespace

bool areAlikeToWall(const Catalogue& tiles, int tile, Side side, int a, int b) {
    return colourStep(tiles[a].look.edges[opposite(side)], tiles[b].look.edges[opposite(side)]) <=
           (tiles[tile].isDestructible ? alikeToTarget : alikeToScenery);
}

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
    std::vector<std::array<std::vector<Contact>, 2>> wallContacts(tiles.size());
    for (const auto& [pair, seen] : sightings) {
        const auto [tile, other] = pair;
        if (pairs.walls[0][tile]) {
            wallContacts[tile][0].push_back({other, seen});
        }
        if (pairs.walls[1][other]) {
            wallContacts[other][1].push_back({tile, seen});
        }
    }
    for (const auto& [pair, seen] : sightings) {
        const auto [tile, other] = pair;
        if (recurs(seen, std::min(uses[tile], uses[other])) || tiles.gap(tile, side, other) <= smoothGap ||
            isUsualForWall(tiles, tile, side, {other, seen}, wallContacts[tile][0]) ||
            isUsualForWall(tiles, other, opposite(side), {tile, seen}, wallContacts[other][1])) {
            pairs.believed.push_back({tile, other, seen.count, seen.weight});
        }
    }
    return pairs;
}

} // namespace raptor::terrain
