#pragma once

#include "core/project/Project.h"

namespace raptor {

/// A small original game in the shareware's layout: archives 0 and 1, bank 1, `MAP1G1_MAP`..`MAP3G1_MAP`, their
/// recordings, and every picture and sound that play needs. It is computed with integers only, so every platform makes
/// the same bytes.
Project makeDemoGame();

} // namespace raptor
