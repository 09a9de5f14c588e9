#pragma once

#include "core/format/Level.h"

#include <set>

namespace raptor {

/// Edits ignore ids that the level does not have, so a stale selection is harmless.
using ActorIds = std::set<ActorId>;

/// Ends every edit of actors: drops empty groups, sorts whole groups stably by descending head row, and closes a
/// group that was left open at the end of the list once another follows it.
void restoreSpawnOrder(Level& level);

/// As in the shipped maps: -1 for a lone actor, else 0, .., 0, 1.
void writeLinks(SpawnGroup& group);
/// For a group whose members changed: writes its links, and keeps its head on a row that the scroll triggers.
void relinkGroup(SpawnGroup& group);

/// Adds the groups with new ids and links, at the places that they have, and restores the order. Throws at the limit of
/// actors for a map.
ActorIds appendGroups(Level& level, std::vector<SpawnGroup> groups);
/// Removes the actors from their groups and returns them in spawn order. Call restoreSpawnOrder next.
std::vector<Actor> takeActors(Level& level, const ActorIds& ids);

} // namespace raptor
