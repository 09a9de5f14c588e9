#pragma once

#include "core/merge/ChangeNotes.h"

namespace raptor {

/// Takes every archive that the backup has, its labels and its list of mods.
void restoreGame(Project& project, const Project& backup);

/// Makes one item what it is in the backup, adding or removing it if need be. Throws if that would renumber others.
void restoreItem(Project& project, const Project& backup, const ItemKey& key);
/// The same for a level, a song or any other item with a name. Throws if the backup has none.
void restoreItem(Project& project, const Project& backup, std::string_view name);

/// Leaves the bank's other types alone. Throws if that would renumber them.
void restoreType(Project& project, const Project& backup, TypeRef type);

/// Takes back one entry of `describeChanges(backup, project)`: its label, enemy type or tile record, or else its whole
/// item.
void restoreChange(Project& project, const Project& backup, const ChangeNote& note);

} // namespace raptor
