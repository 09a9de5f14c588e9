#pragma once

#include "core/check/Problem.h"
#include "core/sim/Flight.h"

namespace raptor::check {

/// Whether the problem is of a kind that the reference flight need not show.
bool takesAPlayer(const Problem& problem);

/// Leaves such a problem with a script that ends on it, and with that frame, or with no script if none is found or
/// another fault comes first. `loaded` is at frame 0.
void demonstrate(Problem& problem, const Flight& loaded);

} // namespace raptor::check
