#include "core/render/FlightRenderer.h"

#include "core/render/Display.h"
#include "core/render/PaletteCycle.h"

#include <zlib.h>

namespace raptor {
namespace {

constexpr int flickeringColour = 254;
/// By PlayState::flashFrame.
constexpr std::array<int, flashFrames + 1> flashShifts{0,  -4, 4,  -3, 3,  -2, 2,  -1, 1, -1, 1,
                                                       -1, 1,  -1, 1,  -1, 1,  -1, 1,  0, 0};

/// `amount` is 0..flashFrames, from white to the colour itself.
Colour fadedFromFlash(Colour colour, int amount) {
    const auto fade = [amount](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * amount / flashFrames);
    };
    return {fade(63, colour.red), fade(60, colour.green), fade(60, colour.blue)};
}

Picture drawScreen(const Flight& flight, const ShadeTables& shades, int shift) {
    Canvas canvas(screenWidth, screenHeight);
    paintScene(canvas, flight, shades);
    if (flight.isPlayed()) {
        drawDisplay(canvas, flight);
    }
    canvas.fill({0, 0, mapLeft, screenHeight}, 0);
    canvas.fill({mapLeft + mapPixelWidth, 0, mapLeft, screenHeight}, 0);
    canvas.rollRight(shift);
    if (flight.isPlayed()) {
        drawGauges(canvas, flight.state());
    }
    return canvas.take();
}

} // namespace

FlightRenderer::FlightRenderer(const Palette& stored) : stored_(stored) {
    const Palette still = cycledPalette(stored, 0);
    shades_.groundShadow = shadeTable(still, -9, firstCyclingColour);
    shades_.airShadow = shadeTable(still, -6, firstCyclingColour);
    shades_.glow = shadeTable(still, 9, firstCyclingColour);
    for (int step = 0; step < countOf(shades_.flame); ++step) {
        shades_.flame[step] = shadeTable(still, 16 - 2 * step, countOf(still));
    }
}

Picture FlightRenderer::render(const Flight& flight) const {
    return drawScreen(flight, shades_, flashShifts[flight.state().flashFrame]);
}

Palette FlightRenderer::colours(const Flight& flight) const {
    const Scenery& scenery = flight.scenery();
    Palette palette = cycledPalette(stored_, scenery.colourFrame(flight.frame()), flight.mission().options().engine);
    if (!scenery.isFlickerLit()) {
        palette[flickeringColour] = {};
    }
    if (const int flashFrame = flight.state().flashFrame; flashFrame > 0 && flashFrame < flashFrames) {
        for (Colour& colour : palette) {
            colour = fadedFromFlash(colour, flashFrame - 1);
        }
    }
    return palette;
}

std::uint32_t FlightRenderer::checksum(const Flight& flight) const {
    const Picture screen = drawScreen(flight, shades_, 0);
    uLong crc = 0;
    for (int y = 0; y < screenHeight; ++y) {
        crc = crc32(crc, &screen.pixels[screen.indexOf(mapLeft, y)], mapPixelWidth);
    }
    return static_cast<std::uint32_t>(crc);
}

} // namespace raptor
