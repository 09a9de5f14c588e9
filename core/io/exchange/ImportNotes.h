#pragma once

#include "core/io/exchange/Notes.h"
#include "core/project/Project.h"

namespace raptor {

/// What is doubtful about a map in this game: tiles and enemy types that it lacks, and the browser editor's gate 6.
Notes mapNotes(const Project& project, const Level& level);

/// What a map lost by a change to a library or tile table: one note for each map that refers to more missing things.
Notes brokenReferenceNotes(const Project& before, const Project& after);

} // namespace raptor
