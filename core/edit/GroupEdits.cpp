#include "core/edit/GroupEdits.h"

#include "core/base/Error.h"
#include "core/edit/ActorEdits.h"

#include <algorithm>

namespace raptor {

GroupId groupActors(Level& level, const ActorIds& ids) {
    const std::vector<SpawnGroup> parts = selectedGroups(level, ids);
    if (parts.empty()) {
        throw Error("there are no actors to group");
    }
    const auto first = std::ranges::find(level.groups, parts.front().id, &SpawnGroup::id);
    if (parts.size() == 1 && parts.front().actors.size() == first->actors.size()) {
        return first->id;
    }
    const GroupId id = level.newGroupId();
    SpawnGroup group{id, takeActors(level, ids)};
    const auto head = std::ranges::max_element(group.actors, {}, &Actor::row);
    std::rotate(group.actors.begin(), head, head + 1);
    relinkGroup(group);
    level.groups.insert(first, std::move(group));
    restoreSpawnOrder(level);
    return id;
}

void ungroupActors(Level& level, const ActorIds& ids) {
    std::vector<SpawnGroup> groups;
    for (const SpawnGroup& group : level.groups) {
        const std::size_t rest = groups.size();
        groups.push_back({group.id, {}});
        for (const Actor& actor : group.actors) {
            if (group.actors.size() > 1 && ids.contains(actor.id)) {
                relinkGroup(groups.emplace_back(SpawnGroup{level.newGroupId(), {actor}}));
            } else {
                groups[rest].actors.push_back(actor);
            }
        }
        if (groups.size() > rest + 1) {
            relinkGroup(groups[rest]);
        }
    }
    if (groups.size() > level.groups.size()) {
        level.groups = std::move(groups);
        restoreSpawnOrder(level);
    }
}

void makeHead(Level& level, ActorId id) {
    if (const SpawnGroup* group = level.groupOf(id)) {
        moveIntoGroup(level, {id}, group->id, 0);
    }
}

void moveIntoGroup(Level& level, const ActorIds& ids, GroupId group, int position) {
    const auto target = std::ranges::find(level.groups, group, &SpawnGroup::id);
    if (target == level.groups.end()) {
        throw Error("that spawn group is no longer in the level");
    }
    const auto isMoved = [&](const Actor& actor) { return ids.contains(actor.id); };
    const std::vector<Actor>& before = target->actors;
    const auto split = hasIndex(before, position) ? before.begin() + position : before.end();
    // Gathered before anything is taken, because taking an actor can make a head of another and move it.
    std::vector<Actor> members;
    std::remove_copy_if(before.begin(), split, std::back_inserter(members), isMoved);
    std::ranges::copy_if(level.actors(), std::back_inserter(members), isMoved);
    std::remove_copy_if(split, before.end(), std::back_inserter(members), isMoved);
    if (members == before) {
        return;
    }
    takeActors(level, ids);
    target->actors = std::move(members);
    relinkGroup(*target);
    restoreSpawnOrder(level);
}

} // namespace raptor
