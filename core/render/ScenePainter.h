#pragma once

#include "core/render/Canvas.h"
#include "core/sim/Flight.h"

namespace raptor {

struct ShadeTables {
    ShadeTable groundShadow{};
    ShadeTable airShadow{};
    ShadeTable glow{};
    /// From the brightest to the faintest.
    std::array<ShadeTable, 8> flame{};
};

/// Draws the level and all that moves in it, over the whole width of the screen.
void paintScene(Canvas& canvas, const Flight& flight, const ShadeTables& shades);

} // namespace raptor
