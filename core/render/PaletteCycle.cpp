#include "core/render/PaletteCycle.h"

#include <cstdlib>

namespace raptor {
namespace {

constexpr int water = 240;
constexpr int fire = 245;
constexpr int cycleLength = 5;
constexpr int firstGlow = 250;
constexpr int secondGlow = 251;
constexpr int firstBlinker = 252;
constexpr int secondBlinker = 253;
constexpr int beacon = 255;

void rotateCycle(Palette& palette, int first, int places) {
    const auto begin = palette.begin() + first;
    std::rotate(begin, begin + places % cycleLength, begin + cycleLength);
}

void pulse(Colour& colour, int update) {
    const int dimming = 10 - std::abs(update % 20 - 10);
    for (std::uint8_t* channel : {&colour.red, &colour.green, &colour.blue}) {
        *channel = static_cast<std::uint8_t>(std::max(*channel - dimming, 0));
    }
}

} // namespace

Palette cycledPalette(const Palette& stored, int frame, Engine engine) {
    Palette palette = stored;
    palette[0] = {};
    if (frame < 3) {
        return palette;
    }
    const int update = (frame - 3) / 2;
    rotateCycle(palette, water, update - update / 4);
    rotateCycle(palette, fire, (update + 1) / 2);
    pulse(palette[firstGlow], update);
    pulse(palette[secondGlow], update + 8);
    if (update > 0) {
        palette[(update - 1) % 4 < 2 ? firstBlinker : secondBlinker] = {};
    }
    if (update % 6 >= (engine == Engine::Dos ? 2 : 3)) {
        palette[beacon] = {};
    }
    return palette;
}

} // namespace raptor
