#pragma once

#include "core/project/Project.h"

#include <map>

namespace raptor {

/// A file name, without an extension, for every item. Each is valid on Windows, macOS and Linux, and unique in the game
/// whatever the letter case. Where it can, it is the item's reference: `MAP1G1_MAP`, `CHASE_AGX+07`, `GUN_FX+4`.
/// Anything but letters and digits becomes "_", and a name that is taken gets the item's place: `COW_PIC~1-838`.
std::map<ItemId, std::string> itemFileNames(const Project& project);

} // namespace raptor
