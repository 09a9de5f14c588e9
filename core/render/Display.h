#pragma once

#include "core/render/Canvas.h"
#include "core/sim/Flight.h"

namespace raptor {

/// What a played flight shows over the level: warnings, the damage scanner, equipment and credits.
void drawDisplay(Canvas& canvas, const Flight& flight);
/// The shield's and the energy's, in the borders.
void drawGauges(Canvas& canvas, const PlayState& state);

} // namespace raptor
