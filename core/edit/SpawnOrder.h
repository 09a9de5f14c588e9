#pragma once

#include "core/format/Level.h"

#include <set>

namespace raptor {

/// Edits ignore ids that the level does not have, so a stale selection is harmless.
using ActorIds = std::set<ActorId>;

/// Ends every edit of actors: drops empty groups, sorts whole groups stably by descending head row, and closes a
/// group that was left open at the end of the list once another follows it.
void restoreSpawnOrder(Level& level);

/// For a group whose members changed: writes its links as the shipped maps do (-1 alone, else 0, .., 0, 1), and keeps
/// its head on a row that the scroll triggers.
void relinkGroup(SpawnGroup& group);

/// Adds a group that is not empty, with new ids and links and the places as they are. Call restoreSpawnOrder next.
/// Throws at the limit of actors for a map.
ActorIds appendGroup(Level& level, std::vector<Actor> actors);
/// Throws unless the map can take `count` more actors.
void requireRoomForActors(const Level& level, int count);

} // namespace raptor
