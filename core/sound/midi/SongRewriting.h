#pragma once

#include "core/format/Mus.h"

namespace raptor {

/// Replaces each event that harms the game by what the editor's player makes of it.
Song withSafeEvents(const Song& song);

/// From 140 ticks a second to the game's 70, without losing the shortest notes. The events must be safe ones.
Song withHalvedTicks(const Song& song);

} // namespace raptor
