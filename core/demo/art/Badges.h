#pragma once

#include "core/demo/art/Easel.h"
#include "core/sim/Gear.h"

namespace raptor::demo {

/// The 16x16 picture of a pickup. A glint runs over it as the frames go by.
Canvas badge(Gear pickup, int frame);
/// A pickup's symbol alone, 12x12, as the display shows it.
Canvas emblem(Gear pickup);

} // namespace raptor::demo
