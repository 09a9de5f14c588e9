#pragma once

#include "core/mod/Referee.h"

namespace raptor {

/// `ours` with the cells and groups that the mod changed from `base` to `theirs`. Our groups keep their ids.
Level mergeLevels(const Level& base, const Level& ours, const Level& theirs, const ItemKey& key, Referee& referee);

} // namespace raptor
