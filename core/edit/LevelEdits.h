#pragma once

#include "core/project/Names.h"
#include "core/project/Project.h"

namespace raptor {

// A slot that has a map keeps its item's place, name and flags. For an empty slot a map is appended to the archive
// that holds the sector's other maps, or else to the last one. The user's name and note go with the level.

void copyLevel(Project& project, MapSlot from, MapSlot to);
/// Both must exist.
void swapLevels(Project& project, MapSlot first, MapSlot second);

/// A level of one tile, with one easy actor near the top, so that it plays and ends on every difficulty. Throws if the
/// game has no such tile, or no enemy type that can end a level.
Level blankLevel(const Project& project, Cell tile);
/// Whether a group is the enemy that blankLevel puts there.
bool isPlaceholder(const Project& project, const SpawnGroup& group);
/// Puts a blankLevel in the slot.
void newLevel(Project& project, MapSlot slot, Cell tile);

} // namespace raptor
