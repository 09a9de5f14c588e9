#pragma once

#include "core/project/Project.h"

#include <map>

namespace raptor {

/// What the executable itself uses items for. Some are known by their index, and the others by what their names say.
std::map<ItemId, std::string> itemRoles(const Project& project);

} // namespace raptor
