#pragma once

#include "core/mod/Referee.h"

namespace raptor {

/// What becomes of an item that the mod changes. Maps merge by cell and group, tables by field, and anything else as a
/// whole. Null stands for an absent item.
ItemPtr mergeItem(const ItemChange& mods, const ItemPtr& ours, Referee& referee);

} // namespace raptor
