#include "core/edit/SpawnOrder.h"

#include "core/format/Error.h"
#include "core/format/Limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

/// Heads can be triggered a few rows above the map, so one that is there already may stay.
constexpr int firstHeadRow = -3;

void closeGroup(SpawnGroup& group) {
    group.actors.back().link = group.actors.size() == 1 ? -1 : 1;
}

} // namespace

void restoreSpawnOrder(Level& level) {
    std::vector<SpawnGroup>& groups = level.groups;
    std::erase_if(groups, [](const SpawnGroup& group) { return group.actors.empty(); });
    // The game reads the list once, so a head out of order would silence every group after it.
    std::ranges::stable_sort(groups, std::greater{}, &SpawnGroup::headRow);
    for (SpawnGroup& group : groups) {
        if (&group != &groups.back() && !group.actors.back().endsGroup()) {
            closeGroup(group);
        }
    }
}

void relinkGroup(SpawnGroup& group) {
    if (group.actors.empty()) {
        return;
    }
    for (Actor& actor : group.actors) {
        actor.link = 0;
    }
    closeGroup(group);
    group.actors.front().row = std::clamp(group.headRow(), firstHeadRow, lastHeadRow);
}

ActorIds appendGroup(Level& level, std::vector<Actor> actors) {
    requireRoomForActors(level, countOf(actors));
    SpawnGroup group{level.newGroupId(), std::move(actors)};
    ActorIds ids;
    for (Actor& actor : group.actors) {
        actor.id = level.newActorId();
        ids.insert(actor.id);
    }
    relinkGroup(group);
    level.groups.push_back(std::move(group));
    return ids;
}

void requireRoomForActors(const Level& level, int count) {
    if (count > limits::actors - level.actorCount()) {
        throw Error(fmt::format("a map cannot hold more than {} actors", limits::actors));
    }
}

} // namespace raptor
