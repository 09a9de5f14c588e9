#pragma once

#include "core/terrain/learn/Knowledge.h"

namespace raptor::terrain {

/// The material of its bank that a tile has all along its closed sides. Null if it has several, or no closed side.
const Plain* groundOf(const Knowledge& knowledge, TileId tile);

/// What a tile shows apart from its ground: a bush, a pipe, a shadow.
struct Figure {
    /// Of `Look::detail`.
    std::bitset<detailSize> pixels;
    /// The mean of those pixels.
    Tint tint{};

    int size() const { return static_cast<int>(pixels.count()); }
    bool isGreen() const { return tint[1] < 124 && tint[2] < 124; }
};

Figure figureOf(const Catalogue& tiles, TileId tile, const Plain& ground);

/// A target, or a piece of a roof that cannot be destroyed.
bool isBuilding(const Knowledge& knowledge, TileId tile);

} // namespace raptor::terrain
