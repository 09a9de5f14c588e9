#pragma once

#include "core/project/Project.h"

namespace raptor {

/// Why an item cannot be read as the kind that the game takes it for: "byte 20: the data is cut short ...". Nothing if
/// it can, or if its kind has no reader. It takes time in step with that one item's size.
std::optional<std::string> itemDamage(const Project& project, ItemId id);

} // namespace raptor
