#pragma once

#include "core/project/Project.h"

#include <functional>

namespace raptor {

// Look-ups that throw an Error where an edit cannot go on. References last until the next change to the project.

const Level& requireLevel(const Project& project, std::string_view map);
const SpriteLibrary& requireLibrary(const Project& project, int bank);
const TileTable& requireTileTable(const Project& project, int bank);
const EnemyType& requireType(const Project& project, TypeRef type);
/// A tile needs both a picture and a FLATS record.
void requireTile(const Project& project, Cell tile);

/// Each hands `change` a copy of the decoded item and stores the result, unless it is unchanged. They throw if the
/// item is missing or damaged.
void editLevel(Project& project, std::string_view map, const std::function<void(Level&)>& change);
void editLibrary(Project& project, int bank, const std::function<void(SpriteLibrary&)>& change);
void editTileTable(Project& project, int bank, const std::function<void(TileTable&)>& change);
void editType(Project& project, TypeRef type, const std::function<void(EnemyType&)>& change);

} // namespace raptor
