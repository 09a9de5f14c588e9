#include "core/edit/ActorEdits.h"

#include <algorithm>
#include <limits>

namespace raptor {
namespace {

int lastRowFor(const SpawnGroup& group, const Actor& member) {
    return &member == &group.head() ? lastHeadRow : mapRows - 1;
}

int clampedSum(int value, int distance, int last) {
    return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{value} + distance, 0, last));
}

/// The distances along one axis that keep some places within their limits.
class Leeway {
public:
    void keep(std::int64_t place, int last) {
        least_ = std::max(least_, -place);
        most_ = std::min(most_, last - place);
    }

    /// Places that are too far apart to fit get a distance at which they cover the map.
    int clamp(int distance) const {
        return static_cast<int>(std::clamp<std::int64_t>(distance, std::min(least_, most_), std::max(least_, most_)));
    }

private:
    std::int64_t least_ = std::numeric_limits<int>::min();
    std::int64_t most_ = std::numeric_limits<int>::max();
};

/// Calls `visit` with the group and the actor.
template <typename AnyLevel, typename Visit>
void forEachOf(AnyLevel& level, const ActorIds& ids, Visit visit) {
    for (auto& group : level.groups) {
        for (auto& actor : group.actors) {
            if (ids.contains(actor.id)) {
                visit(group, actor);
            }
        }
    }
}

template <typename Predicate>
ActorIds actorsWhere(const Level& level, Predicate isWanted) {
    ActorIds ids;
    for (const Actor& actor : level.actors()) {
        if (isWanted(actor)) {
            ids.insert(actor.id);
        }
    }
    return ids;
}

} // namespace

std::int32_t Actor::* memberOf(ActorProperty property) {
    constexpr std::array members{&Actor::type, &Actor::bank, &Actor::column, &Actor::row, &Actor::gate};
    return members.at(static_cast<std::size_t>(property));
}

ActorId addActor(Level& level, Actor actor) {
    return *addGroup(level, {actor}).begin();
}

ActorIds addGroup(Level& level, std::vector<Actor> actors) {
    return addGroups(level, std::array{SpawnGroup{{}, std::move(actors)}}, {});
}

ActorIds addGroups(Level& level, std::span<const SpawnGroup> groups, CellOffset offset) {
    offset = fitGroups(groups, offset);
    std::vector<SpawnGroup> copies(groups.begin(), groups.end());
    for (SpawnGroup& group : copies) {
        for (Actor& actor : group.actors) {
            actor.column = clampedSum(actor.column, offset.columns, mapColumns - 1);
            actor.row = clampedSum(actor.row, offset.rows, lastRowFor(group, actor));
        }
    }
    return appendGroups(level, std::move(copies));
}

CellOffset fitGroups(std::span<const SpawnGroup> groups, CellOffset offset) {
    Leeway across;
    Leeway along;
    for (const SpawnGroup& group : groups) {
        for (const Actor& actor : group.actors) {
            across.keep(actor.column, mapColumns - 1);
            along.keep(actor.row, lastRowFor(group, actor));
        }
    }
    return {across.clamp(offset.columns), along.clamp(offset.rows)};
}

CellOffset clampMove(const Level& level, const ActorIds& ids, CellOffset offset) {
    Leeway across;
    Leeway along;
    forEachOf(level, ids, [&](const SpawnGroup& group, const Actor& actor) {
        const int lastRow = lastRowFor(group, actor);
        across.keep(clampToMap(placeOf(actor)).column, mapColumns - 1);
        along.keep(std::clamp(actor.row, 0, lastRow), lastRow);
    });
    return {across.clamp(offset.columns), along.clamp(offset.rows)};
}

CellOffset moveActors(Level& level, const ActorIds& ids, CellOffset offset) {
    offset = clampMove(level, ids, offset);
    if (offset == CellOffset{} || ids.empty()) {
        return offset;
    }
    forEachOf(level, ids, [&](const SpawnGroup& group, Actor& actor) {
        if (offset.columns != 0) {
            actor.column = clampToMap(placeOf(actor)).column + offset.columns;
        }
        if (offset.rows != 0) {
            actor.row = std::clamp(actor.row, 0, lastRowFor(group, actor)) + offset.rows;
        }
    });
    restoreSpawnOrder(level);
    return offset;
}

void setActorProperty(Level& level, const ActorIds& ids, ActorProperty property, int value) {
    updateActorProperty(level, ids, property, [value](const Actor&) { return value; });
}

void updateActorProperty(Level& level, const ActorIds& ids, ActorProperty property,
                         const std::function<int(const Actor&)>& valueFor) {
    if (ids.empty()) {
        return;
    }
    forEachOf(level, ids, [&](const SpawnGroup& group, Actor& actor) {
        int value = valueFor(actor);
        if (property == ActorProperty::Column) {
            value = std::clamp(value, 0, mapColumns - 1);
        } else if (property == ActorProperty::Row) {
            value = std::clamp(value, 0, lastRowFor(group, actor));
        }
        actor.*memberOf(property) = value;
    });
    restoreSpawnOrder(level);
}

void deleteActors(Level& level, const ActorIds& ids) {
    if (!takeActors(level, ids).empty()) {
        restoreSpawnOrder(level);
    }
}

ActorIds duplicateActors(Level& level, const ActorIds& ids, CellOffset offset) {
    return addGroups(level, selectedGroups(level, ids), offset);
}

ActorIds allActors(const Level& level) {
    return actorsWhere(level, [](const Actor&) { return true; });
}

ActorIds existingActors(const Level& level, const ActorIds& ids) {
    return actorsWhere(level, [&](const Actor& actor) { return ids.contains(actor.id); });
}

ActorIds actorsOn(const Level& level, const CellSet& area) {
    return actorsWhere(level, [&](const Actor& actor) { return area.contains(placeOf(actor)); });
}

ActorIds wholeGroupsOf(const Level& level, const ActorIds& ids) {
    ActorIds members;
    for (const SpawnGroup& group : level.groups) {
        if (std::ranges::any_of(group.actors, [&](const Actor& actor) { return ids.contains(actor.id); })) {
            std::ranges::transform(group.actors, std::inserter(members, members.end()), &Actor::id);
        }
    }
    return members;
}

std::vector<SpawnGroup> selectedGroups(const Level& level, const ActorIds& ids) {
    std::vector<SpawnGroup> groups;
    forEachOf(level, ids, [&](const SpawnGroup& group, Actor actor) {
        if (groups.empty() || groups.back().id != group.id) {
            groups.push_back({group.id, {}});
        }
        const CellPos place = clampToMap(placeOf(actor));
        actor.column = place.column;
        actor.row = place.row;
        groups.back().actors.push_back(actor);
    });
    return groups;
}

CellRect actorBounds(const Level& level, const ActorIds& ids) {
    CellRect box;
    forEachOf(level, ids,
              [&](const SpawnGroup&, const Actor& actor) { box = box.including(clampToMap(placeOf(actor))); });
    return box;
}

std::optional<int> commonValue(const Level& level, const ActorIds& ids, ActorProperty property) {
    std::set<int> values;
    forEachOf(level, ids, [&](const SpawnGroup&, const Actor& actor) { values.insert(actor.*memberOf(property)); });
    return values.size() == 1 ? std::optional(*values.begin()) : std::nullopt;
}

} // namespace raptor
