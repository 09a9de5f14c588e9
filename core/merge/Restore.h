#pragma once

#include "core/project/ItemKey.h"

namespace raptor {

/// Takes every archive that the backup has, its labels and its list of mods.
void restoreGame(Project& project, const Project& backup);

/// Makes one item what it is in the backup, adding or removing it if need be. Throws if that would renumber others.
void restoreItem(Project& project, const Project& backup, const ItemKey& key);
/// The same for a level, a song or any other item with a name. Throws if the backup has none.
void restoreItem(Project& project, const Project& backup, std::string_view name);

} // namespace raptor
