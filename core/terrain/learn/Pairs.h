#pragma once

#include "core/terrain/learn/Catalogue.h"

namespace raptor::terrain {

/// Two tiles that lie side by side in the levels.
struct Pair {
    TileId tile = noTile;
    TileId other = noTile;
    int count = 0;
};

/// What the levels show about one direction, less what may be somebody's mistake.
struct Pairs {
    /// Sorted by their tiles.
    std::vector<Pair> believed;
    /// For each tile: whether its edge is an outline that stands against anything, as a building's wall does. The first
    /// list is for that side of it, the second for the opposite side.
    std::array<std::vector<bool>, 2> walls;
};

/// The pairs with `other` on that side of `tile`. One whose edges differ is believed only if it recurs in separate
/// places or has a wall, so a mistake does not become right by being learnt.
Pairs learnPairs(const Catalogue& tiles, std::span<const Grid> levels, std::span<const int> uses, Side side);

} // namespace raptor::terrain
