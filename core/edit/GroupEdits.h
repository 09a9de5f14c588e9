#pragma once

#include "core/edit/SpawnOrder.h"

namespace raptor {

// Like the edits in ActorEdits.h, these keep ids and the spawn order. An actor below `lastHeadRow` that becomes a
// head moves up to that row.

/// Makes one group of the actors. The lowest on the map leads, so that no member appears in mid-screen. Throws if
/// there are none.
GroupId groupActors(Level& level, const ActorIds& ids);
/// Makes each of the actors a group of its own.
void ungroupActors(Level& level, const ActorIds& ids);
void makeHead(Level& level, ActorId id);
/// Puts the actors before the member that is now at `position`: 0 makes the first of them the head, and a position
/// outside the group means its end. Throws if the level has no such group.
void moveIntoGroup(Level& level, const ActorIds& ids, GroupId group, int position);

} // namespace raptor
