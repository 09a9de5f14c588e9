#include "core/demo/art/Colours.h"

namespace raptor::demo {
namespace {

/// 0xRRGGBB at shades 0, 4, 8, 12 and 15. Shadows lean to blue and lights to yellow.
using RampKeys = std::array<int, 5>;

constexpr std::array<RampKeys, 15> rampKeys{{
    {0x000000, 0x2E3442, 0x687488, 0xB4BECC, 0xFFFFFF}, // steel
    {0x14141A, 0x46464C, 0x84827E, 0xC2BEB0, 0xF4F0E0}, // stone
    {0x06142E, 0x10406E, 0x1C7C9C, 0x5CC4C0, 0xE4FAF4}, // sea
    {0x2C1C18, 0x74543A, 0xBC9660, 0xE6CC90, 0xFCF4D0}, // sand
    {0x300404, 0x981C04, 0xF06408, 0xFFC838, 0xFFFFE8}, // flame
    {0x04100E, 0x103828, 0x286834, 0x64A044, 0xB8D870}, // leaf
    {0x0E100C, 0x363C24, 0x6A7040, 0xA8AA6C, 0xE8E4B4}, // olive
    {0x1C0E14, 0x582C26, 0x9C5838, 0xD0925C, 0xF8D8A4}, // clay
    {0x1C0610, 0x681420, 0xBC2C2C, 0xF07454, 0xFFD8B8}, // red
    {0x0C1C18, 0x284C28, 0x54843A, 0x92B650, 0xDCEC90}, // grass
    {0x241408, 0x6C4814, 0xBC8C24, 0xECCC54, 0xFFF8C0}, // gold
    {0x080A20, 0x1C2C68, 0x3860B8, 0x80ACEC, 0xE0F0FF}, // blue
    {0x10081C, 0x3C2060, 0x7844A8, 0xBC88E0, 0xF8E4FF}, // violet
    {0x04161C, 0x085060, 0x10A4B4, 0x70ECEC, 0xF0FFFF}, // glass
    {0x0A080E, 0x2A2430, 0x4E4452, 0x84747C, 0xC4B4B0}, // ash
}};

Colour blend(int from, int to, int step, int steps) {
    const auto channel = [&](int shift) {
        return static_cast<std::uint8_t>(((from >> shift & 255) * (steps - step) + (to >> shift & 255) * step) / steps /
                                         4);
    };
    return {channel(16), channel(8), channel(0)};
}

} // namespace

Palette makePalette() {
    Palette palette;
    for (int index = 0; index < firstCyclingColour; ++index) {
        const RampKeys& keys = rampKeys[index / 16];
        const int key = index % 16 / 4;
        palette[paletteIndex(Ramp{index / 16}(index % 16))] =
            blend(keys[key], keys[key + 1], index % 4, key == 3 ? 3 : 4);
    }
    const std::array animated{sea(8),    sea(9),   sea(11), sea(10),   sea(9),  flame(6),  flame(8),  flame(10),
                              flame(12), flame(9), red(10), glass(12), red(11), grass(14), flame(14), flame(12)};
    for (int index = 0; index < countOf(animated); ++index) {
        Colour colour = palette[paletteIndex(animated[index])];
        // No two entries are alike, so that a picture survives a trip through true colour.
        colour.green ^= index == 4 || index == 15 ? 2 : 1;
        palette[firstCyclingColour + index] = colour;
    }
    return palette;
}

} // namespace raptor::demo
