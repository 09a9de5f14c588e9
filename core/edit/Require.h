#pragma once

#include "core/project/Project.h"

namespace raptor {

// Look-ups that throw an Error where an edit cannot go on. References last until the next change to the project.

const Item& requireItem(const Project& project, ItemId id);
const Level& requireLevel(const Project& project, std::string_view map);
const SpriteLibrary& requireLibrary(const Project& project, int bank);
const TileTable& requireTileTable(const Project& project, int bank);
const EnemyType& requireType(const Project& project, TypeRef type);
/// A tile needs both a picture and a FLATS record.
void requireTile(const Project& project, Cell tile);

} // namespace raptor
