#pragma once

#include "core/check/Problem.h"
#include "core/store/Game.h"

namespace raptor {

/// The archives that are damaged, or missing although the game needs them. The checker sees only what could be read.
std::vector<Problem> checkArchives(const Game& game);

} // namespace raptor
