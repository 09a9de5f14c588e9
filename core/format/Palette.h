#pragma once

#include "core/base/Bytes.h"

#include <array>

namespace raptor {

/// A VGA colour: each channel is 0..63.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// Opaque 0xAARRGGBB, with each channel widened to 8 bits.
    constexpr std::uint32_t argb() const {
        const auto widen = [](std::uint32_t channel) { return (channel & 63) << 2 | (channel & 63) >> 4; };
        return 0xFF000000 | widen(red) << 16 | widen(green) << 8 | widen(blue);
    }
    bool operator==(const Colour&) const = default;
};

using Palette = std::array<Colour, 256>;

inline constexpr std::size_t paletteBytes = 768;
/// This colour and those after it are animated in play.
inline constexpr int firstCyclingColour = 240;

Palette decodePalette(ByteView data);
Bytes encodePalette(const Palette& palette);

} // namespace raptor
