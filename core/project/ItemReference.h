#pragma once

#include "core/project/Campaign.h"

namespace raptor {

/// The item that a user means by `MAP1G1_MAP`, `map1g1`, `STARTG1TILES+1` or `1:254`. Throws if there is none.
ItemId resolveItem(const Project& project, std::string_view reference);

/// The same, for a reference that must be one of the game's maps. The map may be damaged.
MapEntry resolveMap(const Project& project, std::string_view reference);

/// The most readable text that resolves to `id`: its name, else `NAME+K`, else `ARCHIVE:INDEX`.
std::string referenceTo(const Project& project, ItemId id);

} // namespace raptor
