#pragma once

#include "core/format/Palette.h"
#include "core/sim/FlightOptions.h"

namespace raptor {

/// The colours on the screen in a frame: 0 is black, and 240..255 are animated. Frame 0 gives them at rest.
Palette cycledPalette(const Palette& stored, int frame, Engine engine = Engine::Port);

/// Whether a colour ever changes in play. One among the last 16 does not.
constexpr bool isAnimatedColour(int index) {
    return index >= firstCyclingColour && index != 254;
}

} // namespace raptor
