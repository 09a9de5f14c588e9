#pragma once

#include "core/check/Validators.h"

namespace raptor::check {

/// What a fault does to the game and why, for a problem that already has its place and its actors.
std::string faultWords(FaultCode code, const Problem& problem, const FlownLevel& level);

} // namespace raptor::check
