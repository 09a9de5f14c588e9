#include "core/edit/Arrange.h"

#include "core/edit/ActorEdits.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace raptor {

void alignActors(Level& level, const ActorIds& ids, ActorAlignment alignment) {
    const CellRect box = actorBounds(level, ids);
    const auto toColumn = [&](int column) { setActorProperty(level, ids, ActorProperty::Column, column); };
    const auto toRow = [&](int row) {
        const auto isLed = [&](const SpawnGroup& group) { return ids.contains(group.head().id); };
        setActorProperty(level, ids, ActorProperty::Row,
                         std::ranges::any_of(level.groups, isLed) ? std::min(row, lastHeadRow) : row);
    };
    switch (alignment) {
    case ActorAlignment::Left: return toColumn(box.column);
    case ActorAlignment::Centre: return toColumn(box.column + (box.width - 1) / 2);
    case ActorAlignment::Right: return toColumn(box.bottomRight().column);
    case ActorAlignment::Top: return toRow(box.row);
    case ActorAlignment::Middle: return toRow(box.row + (box.height - 1) / 2);
    case ActorAlignment::Bottom: return toRow(box.bottomRight().row);
    }
}

void spreadActors(Level& level, const ActorIds& ids, MapAxis axis) {
    const ActorProperty property = axis == MapAxis::Across ? ActorProperty::Column : ActorProperty::Row;
    const auto coordinate = memberOf(property);
    std::vector<Actor> actors;
    for (const SpawnGroup& group : selectedGroups(level, ids)) {
        actors.insert(actors.end(), group.actors.begin(), group.actors.end());
    }
    if (actors.size() < 3) {
        return;
    }
    std::ranges::stable_sort(actors, {}, coordinate);
    const int first = actors.front().*coordinate;
    const double gap = (actors.back().*coordinate - first) / (countOf(actors) - 1.0);
    std::map<ActorId, int> places;
    for (int rank = 0; rank < countOf(actors); ++rank) {
        places[actors[rank].id] = first + static_cast<int>(std::lround(rank * gap));
    }
    updateActorProperty(level, ids, property, [&](const Actor& actor) { return places.at(actor.id); });
}

void mirrorActors(Level& level, const ActorIds& ids, MirrorAbout about) {
    const CellRect box = actorBounds(level, ids);
    const int sum = about == MirrorAbout::Map ? mapColumns - 1 : box.column + box.bottomRight().column;
    updateActorProperty(level, ids, ActorProperty::Column,
                        [sum](const Actor& actor) { return sum - clampToMap(placeOf(actor)).column; });
}

} // namespace raptor
