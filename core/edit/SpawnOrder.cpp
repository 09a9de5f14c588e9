#include "core/edit/SpawnOrder.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"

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

void writeLinks(SpawnGroup& group) {
    for (Actor& actor : group.actors) {
        actor.link = 0;
    }
    closeGroup(group);
}

void relinkGroup(SpawnGroup& group) {
    if (!group.actors.empty()) {
        writeLinks(group);
        group.actors.front().row = std::clamp(group.headRow(), firstHeadRow, lastHeadRow);
    }
}

ActorIds appendGroups(Level& level, std::vector<SpawnGroup> groups) {
    std::size_t total = level.actorCount();
    for (const SpawnGroup& group : groups) {
        total += group.actors.size();
    }
    if (total > limits::actors) {
        throw Error(fmt::format("a map cannot hold more than {} actors", limits::actors));
    }
    ActorIds ids;
    for (SpawnGroup& group : groups) {
        group.id = level.newGroupId();
        for (Actor& actor : group.actors) {
            actor.id = level.newActorId();
            ids.insert(actor.id);
        }
        relinkGroup(group);
        level.groups.push_back(std::move(group));
    }
    if (!groups.empty()) {
        restoreSpawnOrder(level);
    }
    return ids;
}

std::vector<Actor> takeActors(Level& level, const ActorIds& ids) {
    const auto isTaken = [&](const Actor& actor) { return ids.contains(actor.id); };
    std::vector<Actor> taken;
    for (SpawnGroup& group : level.groups) {
        std::ranges::copy_if(group.actors, std::back_inserter(taken), isTaken);
        if (std::erase_if(group.actors, isTaken) > 0) {
            relinkGroup(group);
        }
    }
    return taken;
}

} // namespace raptor
