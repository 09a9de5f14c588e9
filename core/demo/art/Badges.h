#pragma once

#include "core/demo/art/Easel.h"

namespace raptor::demo {

/// The 16x16 picture of a pickup, by its number. A glint runs over it as the frames go by.
Canvas badge(int pickup, int frame);
/// A pickup's symbol alone, 12x12, as the display shows it.
Canvas emblem(int pickup);

} // namespace raptor::demo
