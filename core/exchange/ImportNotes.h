#pragma once

#include "core/base/Notes.h"
#include "core/files/Images.h"
#include "core/project/Project.h"

namespace raptor {

/// What is doubtful about a map in this game: tiles and enemy types that it lacks, and the browser editor's gate 6.
Notes mapNotes(const Project& project, const Level& level);

/// What follows from a change to the library or tile table `id`: another number of records, types that name a missing
/// picture, and maps that lost a type or tile.
Notes recordNotes(const Project& before, const Project& after, ItemId id);

Notes colourNotes(const ColourReport& colours);

} // namespace raptor
