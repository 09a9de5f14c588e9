#pragma once

#include "core/format/Palette.h"
#include "core/render/ScenePainter.h"

namespace raptor {

/// Draws frames as the game does; the reference flight without explosions, smoke, score and gauges. Making one builds
/// the shade tables, so keep it for as long as palette() is the game's.
class FlightRenderer {
public:
    /// Takes gamePalette().
    explicit FlightRenderer(const Palette& stored);

    const Palette& palette() const { return stored_; }

    /// The 320x200 screen as a block. Show it in colours(flight).
    Picture render(const Flight& flight) const;
    Palette colours(const Flight& flight) const;
    /// The CRC-32 of the part of the screen that shows the map, without the shaking of a flash.
    std::uint32_t checksum(const Flight& flight) const;

private:
    Palette stored_;
    ShadeTables shades_;
};

} // namespace raptor
