#include "core/merge/IdKeeper.h"

#include "core/project/Campaign.h"
#include "core/project/ItemKey.h"

#include <algorithm>
#include <utility>

namespace raptor {
namespace {

using Likeness = std::array<std::int32_t, 5>;

/// From the surest sign of one actor to the weakest: it is as it was, it was edited where it stands, or it was moved.
constexpr auto likenesses = std::to_array<Likeness (*)(const Actor&)>({
    [](const Actor& actor) { return Likeness{actor.row, actor.column, actor.type, actor.bank, actor.gate}; },
    [](const Actor& actor) { return Likeness{actor.row, actor.column}; },
    [](const Actor& actor) { return Likeness{actor.type, actor.bank}; },
});

Level withIdsOf(const Level& before, Level level, std::uint32_t lastId) {
    std::vector<Actor> unmatched = before.actors();
    std::vector<Actor*> open;
    for (SpawnGroup& group : level.groups) {
        std::ranges::transform(group.actors, std::back_inserter(open), [](Actor& actor) { return &actor; });
    }
    for (const auto likenessOf : likenesses) {
        std::multimap<Likeness, Actor> candidates;
        for (const Actor& actor : std::exchange(unmatched, {})) {
            candidates.emplace(likenessOf(actor), actor);
        }
        for (Actor* actor : std::exchange(open, {})) {
            if (const auto [twin, end] = candidates.equal_range(likenessOf(*actor)); twin != end) {
                actor->id = candidates.extract(twin).mapped().id;
            } else {
                open.push_back(actor);
            }
        }
        // The list runs up the map.
        std::ranges::transform(candidates.rbegin(), candidates.rend(), std::back_inserter(unmatched),
                               [](const auto& entry) { return entry.second; });
    }
    level.lastId = std::max(lastId, before.lastId);
    std::ranges::for_each(open, [&](Actor* actor) { actor->id = level.newActorId(); });

    std::map<ActorId, GroupId> byHead;
    for (const SpawnGroup& group : before.groups) {
        byHead[group.head().id] = group.id;
    }
    for (SpawnGroup& group : level.groups) {
        const auto old = byHead.find(group.head().id);
        group.id = old == byHead.end() ? level.newGroupId() : old->second;
    }
    return level;
}

} // namespace

IdKeeper::IdKeeper(std::span<const Project> games) {
    for (const MapEntry& map : games.empty() ? std::vector<MapEntry>() : listMaps(games.front())) {
        for (const Project& game : games) {
            const Level* level = game.level(map.name);
            lastId_ = std::max(lastId_, level ? level->lastId : 0);
        }
    }
}

void IdKeeper::restore(const Project& before, Project& merged) {
    for (const MapEntry& map : listMaps(merged)) {
        const ItemPtr item = merged.sharedItem(map.id);
        const ItemPtr old = before.level(map.name) ? before.sharedItem(*before.locate(map.name)) : nullptr;
        if (!old || old == item || !item->level()) {
            continue;
        }
        auto& [lastOld, kept] = last_[map.name];
        if (lastOld != old || !isSameItem(kept, item)) {
            lastOld = old;
            kept = *old == *item ? old : Item::from(item->label(), withIdsOf(*old->level(), *item->level(), lastId_));
        }
        merged.replace(map.id, kept);
    }
}

} // namespace raptor
