#include "core/edit/Arrange.h"

#include "core/edit/ActorEdits.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace raptor {
namespace {

CellOffset memberOffset(FormationShape shape, int member, int spacing) {
    // A line and a V grow to the right and to the left in turn.
    const int rank = (member + 1) / 2 * spacing;
    const int side = member % 2 == 1 ? rank : -rank;
    const int distance = member * spacing;
    switch (shape) {
    case FormationShape::Line: return {side, 0};
    case FormationShape::Vee: return {side, -rank};
    case FormationShape::DiagonalRight: return {distance, -distance};
    case FormationShape::DiagonalLeft: return {-distance, -distance};
    case FormationShape::Column: break;
    }
    return {0, -distance};
}

SpawnGroup formationGroup(Formation formation, Actor member) {
    SpawnGroup group;
    for (const CellOffset offset : formationOffsets(formation)) {
        member.column = offset.columns;
        member.row = offset.rows;
        group.actors.push_back(member);
    }
    return group;
}

} // namespace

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

std::vector<CellOffset> formationOffsets(Formation formation) {
    // In every shape, each further member takes `spacing` more cells.
    const int room = formation.shape == FormationShape::Column ? lastHeadRow : mapColumns - 1;
    const int count = std::clamp(formation.count, 1, std::min(Formation::maxCount, room + 1));
    const int spacing = std::clamp(formation.spacing, 1, room / std::max(count - 1, 1));
    std::vector<CellOffset> offsets;
    for (int member = 0; member < count; ++member) {
        offsets.push_back(memberOffset(formation.shape, member, spacing));
    }
    return offsets;
}

std::vector<CellPos> formationPlaces(Formation formation, CellPos head) {
    const std::array groups{formationGroup(formation, {})};
    const CellOffset offset = fitGroups(groups, head - CellPos{});
    std::vector<CellPos> places;
    for (const Actor& member : groups.front().actors) {
        places.push_back(placeOf(member) + offset);
    }
    return places;
}

ActorIds placeFormation(Level& level, const Actor& head, Formation formation) {
    return addGroups(level, std::array{formationGroup(formation, head)}, placeOf(head) - CellPos{});
}

} // namespace raptor
