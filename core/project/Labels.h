#pragma once

#include "core/project/Project.h"

#include <functional>

namespace raptor {

/// Empty if the map has none. A type's is `project.label(type)` or `banks.label(type)`.
const Label& levelLabel(const Project& project, std::string_view map);

/// An empty label removes it. They throw if the game has no such type or map.
void setTypeLabel(Project& project, TypeRef type, Label label);
void setLevelLabel(Project& project, std::string_view map, Label label);

/// The types, then the levels, whose name or note differs. diffProjects() sees only items.
std::vector<LabelKey> diffLabels(const Project& before, const Project& after);

/// The library or the map.
std::string itemNameOf(const LabelKey& key);
/// Whether the game has the type or the map.
bool hasOwner(const Project& project, const LabelKey& key);
void dropOwnerlessLabels(Project& project);
/// Moves the labels of type `first`, and of the later ones of its bank, to the types that `renumber` gives.
void renumberLabels(Project& project, TypeRef first, const std::function<int(int)>& renumber);
/// For libraries that were replaced whole: a label goes where its record went, and never to another one of `before`.
void followTypes(Project& project, const Project& before);

/// "Gunship (copy)", with the same note.
Label derivedLabel(Label label, std::string_view remark);
/// For messages: in quotes, on one line, and without characters that steer a terminal.
std::string quotedName(std::string_view name);

} // namespace raptor
