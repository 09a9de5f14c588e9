#pragma once

#include "core/format/DemoRecording.h"
#include "core/sim/Flight.h"

namespace raptor::demo {

/// A pilot who never dodges: it holds fire, and steers for a pickup or else under the nearest enemy.
Input chase(const Flight& flight);

/// That pilot's first minute in a wave of sector 1, as the game's idle menu would show it.
DemoRecording recordAttractFlight(const Project& project, int wave);

} // namespace raptor::demo
