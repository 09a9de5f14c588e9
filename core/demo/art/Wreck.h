#pragma once

#include "core/demo/art/Buildings.h"

namespace raptor::demo {

/// What is left of a structure: charred remains, rubble and embers on the ground that it stood on.
Canvas wreckOf(const Structure& structure, Canvas ground);

} // namespace raptor::demo
