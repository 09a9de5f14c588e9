#pragma once

#include "core/format/Palette.h"
#include "core/render/Canvas.h"
#include "core/sim/Flight.h"

namespace raptor {

struct ShadeTables {
    ShadeTable groundShadow{};
    ShadeTable airShadow{};
    /// From the brightest to the faintest.
    std::array<ShadeTable, 8> flame{};
};

/// Draws frames as the game does, without explosions, smoke, score and gauges. Making one builds the shade tables,
/// so keep it for as long as palette() is the game's.
class FlightRenderer {
public:
    /// Takes gamePalette().
    explicit FlightRenderer(const Palette& stored);

    const Palette& palette() const { return stored_; }

    /// The 320x200 screen as a block, black on both sides of the map. Show it in colours(flight).
    Picture render(const Flight& flight) const;
    Palette colours(const Flight& flight) const;

private:
    Palette stored_;
    ShadeTables shades_;
};

} // namespace raptor
