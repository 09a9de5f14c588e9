#pragma once

#include "core/project/Project.h"

#include <functional>
#include <set>

namespace raptor {

/// Calls `change` with a copy of every map that decodes, and stores those that it changed. `isConcerned` spares the
/// copy of the others.
void editEveryLevel(Project& project, const std::function<void(Level&)>& change,
                    const std::function<bool(const Level&)>& isConcerned = {});

/// Gives every actor of type `first`, or a later one of its bank, the type that `renumber` makes of its own. Ids stay,
/// and the types' labels move too.
void renumberActors(Project& project, TypeRef first, const std::function<int(int)>& renumber);

/// Removes the types and renumbers the actors of later ones. Throws if an actor has one of them.
void deleteTypes(Project& project, const std::set<TypeRef>& types);

/// Works out which types of `base` were deleted to give `edited`, puts them back, and returns them. Both games then
/// number the types of `base` alike, and deleteTypes() gives `edited` again. A type that `sibling`, another game made
/// from `base`, has added counts as new in `edited` too. An `expected` deletion counts as made unless the type is
/// plainly there.
std::set<TypeRef> restoreDeletedTypes(const Project& base, Project& edited, const Project& sibling = {},
                                      const std::set<TypeRef>& expected = {});

} // namespace raptor
