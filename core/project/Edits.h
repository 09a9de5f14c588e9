#pragma once

#include "core/project/Project.h"

#include <functional>

namespace raptor {

/// Each hands `change` a copy of the decoded item and stores the result, unless it is unchanged. They throw if the
/// item is missing or damaged.
void editLevel(Project& project, std::string_view map, const std::function<void(Level&)>& change);
void editLibrary(Project& project, int bank, const std::function<void(SpriteLibrary&)>& change);
void editTileTable(Project& project, int bank, const std::function<void(TileTable&)>& change);
void editType(Project& project, TypeRef type, const std::function<void(EnemyType&)>& change);

} // namespace raptor
