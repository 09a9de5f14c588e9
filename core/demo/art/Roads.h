#pragma once

#include "core/demo/art/Easel.h"

namespace raptor::demo {

/// The sides by which a road leaves a tile, as bits.
namespace exits {
inline constexpr int north = 1;
inline constexpr int east = 2;
inline constexpr int south = 4;
inline constexpr int west = 8;
} // namespace exits

void paintRoad(Canvas& tile, int sides);
/// `sides` are two opposite ones.
void paintBridge(Canvas& tile, int sides);

} // namespace raptor::demo
