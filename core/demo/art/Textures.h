#pragma once

#include "core/demo/art/Terrain.h"

namespace raptor::demo {

/// One tile of bare ground, which joins up with itself.
Canvas groundTexture(Ground ground);
/// Scatters small things that suit the ground, clear of the tile's edges.
void decorate(Canvas& tile, Ground ground, int variant);
void paintTree(Canvas& canvas, Point centre, int radius, int seed);

} // namespace raptor::demo
