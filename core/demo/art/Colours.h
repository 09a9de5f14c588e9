#pragma once

#include "core/format/Palette.h"

namespace raptor::demo {

/// A place on one of the palette's ramps. It stays finer than the palette until the picture is finished.
struct Ink {
    static constexpr int clear = -1;

    int ramp = clear;
    /// In sixteenths of a shade, from 0 (darkest) to 255.
    int tone = 0;
};

/// Sixteen neighbouring palette entries, as shades from dark to light; `steel(9)` is one of them.
struct Ramp {
    int number = 0;

    constexpr Ink operator()(int shade) const { return {number, shade * 16 + 8}; }
};

inline constexpr Ramp steel{0};
inline constexpr Ramp stone{1};
inline constexpr Ramp sea{2};
inline constexpr Ramp sand{3};
inline constexpr Ramp flame{4};
inline constexpr Ramp leaf{5};
inline constexpr Ramp olive{6};
inline constexpr Ramp clay{7};
inline constexpr Ramp red{8};
inline constexpr Ramp grass{9};
inline constexpr Ramp gold{10};
inline constexpr Ramp blue{11};
inline constexpr Ramp violet{12};
inline constexpr Ramp glass{13};
inline constexpr Ramp ash{14};
/// The entries that the game animates. They are not shades of each other, so lighting leaves them alone.
inline constexpr Ramp cycling{15};

constexpr Ink ripple(int phase) {
    return cycling(phase % 5);
}
constexpr Ink ember(int phase) {
    return cycling(5 + phase % 5);
}
inline constexpr Ink redGlow = cycling(10);
inline constexpr Ink blueGlow = cycling(11);
inline constexpr Ink redBeacon = cycling(12);
inline constexpr Ink greenBeacon = cycling(13);
inline constexpr Ink spark = cycling(14);
inline constexpr Ink amberLamp = cycling(15);

/// Lighter by `change` sixteenths of a shade, or darker if that is negative.
constexpr Ink lit(Ink ink, int change) {
    return ink.ramp == cycling.number ? ink : Ink{ink.ramp, ink.tone + change};
}

constexpr std::uint8_t paletteIndex(Ink ink) {
    const int shade = ink.tone < 0 ? 0 : ink.tone > 255 ? 15 : ink.tone / 16;
    // The game draws its gauges and rays by number, and expects a fire that darkens from entry 64 on.
    return static_cast<std::uint8_t>(ink.ramp * 16 + (ink.ramp == flame.number ? 15 - shade : shade));
}

Palette makePalette();

} // namespace raptor::demo
