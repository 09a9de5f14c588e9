#pragma once

#include "core/terrain/learn/Catalogue.h"

namespace raptor::terrain {

/// Two tiles that lie side by side in the levels.
struct Pair {
    TileId tile = noTile;
    TileId other = noTile;
    int count = 0;
    /// The count with a limit on each level's share, so that the blank ground of a new level does not drown the rest.
    int weight = 0;
};

/// What the levels show about one direction, less what may be somebody's mistake.
struct Pairs {
    /// Sorted by their tiles.
    std::vector<Pair> believed;
    /// For each tile: whether its edge is an outline that need not match what it stands against, as a building's wall.
    /// The first list is for that side of it, the second for the opposite side.
    std::array<std::vector<bool>, 2> walls;
};

/// Whether `a` and `b` look about the same to a wall on that side of `tile`: both land, say, or both water.
bool areAlikeToWall(const Catalogue& tiles, int tile, Side side, int a, int b);

/// The pairs with `other` on that side of `tile`. One whose edges differ is believed only if it recurs in separate
/// places or has a wall that stands against the like elsewhere, so a mistake does not become right by being learnt.
Pairs learnPairs(const Catalogue& tiles, std::span<const Grid> levels, std::span<const int> uses, Side side);

} // namespace raptor::terrain
