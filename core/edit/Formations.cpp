#include "core/edit/Formations.h"

#include "core/edit/ActorEdits.h"
#include "core/edit/MirroredType.h"
#include "core/project/Bank.h"
#include "core/project/Difficulty.h"
#include "core/project/Edits.h"

#include <algorithm>
#include <map>

namespace raptor {
namespace {

CellOffset memberOffset(const Formation& formation, int member) {
    // A line and a V grow to the right and to the left in turn.
    const bool isEven = formation.count % 2 == 0;
    const int rank = (isEven ? member : member + 1) / 2 * formation.spacing;
    const int reach = rank + (isEven ? (formation.spacing + 1) / 2 : 0);
    const int side = (member % 2 == 1) != isEven ? reach : -reach;
    const int distance = member * formation.spacing;
    switch (formation.shape) {
    case FormationShape::Line: return {side, 0};
    case FormationShape::Vee: return {side, -rank};
    case FormationShape::DiagonalRight: return {distance, -distance};
    case FormationShape::DiagonalLeft: return {-distance, -distance};
    case FormationShape::Column: break;
    }
    return {0, -distance};
}

/// Those that are as far back and as far out share a gate, so that a symmetric shape stays so on every difficulty.
void grade(std::vector<Actor>& actors) {
    const auto [left, right] = std::ranges::minmax(actors, {}, &Actor::column);
    const auto rankOf = [middle = left.column + right.column](const Actor& actor) {
        return std::pair(-actor.row, std::abs(2 * actor.column - middle));
    };
    std::set<std::pair<int, int>> ranks;
    std::ranges::transform(actors, std::inserter(ranks, ranks.end()), rankOf);
    constexpr std::array gates{gate::easy, gate::medium, gate::hard};
    for (Actor& actor : actors) {
        actor.gate = gates.at(std::distance(ranks.begin(), ranks.find(rankOf(actor))) * gates.size() / ranks.size());
    }
}

} // namespace

SpawnGroup formationGroup(const Actor& head, Formation formation) {
    // In every shape, each further member takes `spacing` more cells.
    const int room = formation.shape == FormationShape::Column ? lastHeadRow : mapColumns - 1;
    formation.count = std::clamp(formation.count, 1, std::min(Formation::maxCount, room + 1));
    formation.spacing = std::clamp(formation.spacing, 1, room / std::max(formation.count - 1, 1));
    SpawnGroup group;
    for (int member = 0; member < formation.count; ++member) {
        Actor& actor = group.actors.emplace_back(head);
        actor.column = memberOffset(formation, member).columns;
        actor.row = memberOffset(formation, member).rows;
    }
    const CellOffset offset = fitGroups({&group, 1}, placeOf(head) - CellPos{});
    for (Actor& actor : group.actors) {
        actor.column += offset.columns;
        actor.row += offset.rows;
    }
    if (head.gate == gradedGates) {
        grade(group.actors);
    }
    return group;
}

std::vector<SpawnGroup> streamGroups(const Actor& model, std::vector<CellPos> stroke, int spacing, bool isStaggered) {
    // Reinforcements fill the gaps, so that the stream is as long on every difficulty.
    constexpr std::array gates{gate::easy, gate::medium, gate::easy, gate::hard};
    if (stroke.empty()) {
        return {};
    }
    if (stroke.back().row > stroke.front().row) {
        std::ranges::reverse(stroke);
    }
    const CellOffset reach = stroke.back() - stroke.front();
    const bool runsAcross = std::abs(reach.columns) > std::abs(reach.rows);
    const CellOffset aside = runsAcross ? CellOffset{0, -1} : CellOffset{stroke[0].column > mapColumns / 2 ? -1 : 1, 0};
    std::vector<SpawnGroup> groups;
    CellSet taken;
    for (int step = 0; step < countOf(stroke); step += std::max(1, spacing)) {
        const int member = taken.count();
        CellPos place = clampToMap(isStaggered && member % 2 == 1 ? stroke[step] + aside : stroke[step]);
        place.row = std::min(place.row, lastHeadRow);
        if (taken.contains(place)) {
            continue;
        }
        taken.insert(place);
        const int position = member % countOf(gates);
        Actor& actor = (position == 0 ? groups.emplace_back() : groups.back()).actors.emplace_back(model);
        actor.column = place.column;
        actor.row = place.row;
        actor.gate = model.gate == gradedGates ? gates[position] : model.gate;
    }
    // A member below its head would appear in the middle of the screen.
    for (SpawnGroup& group : groups) {
        std::ranges::stable_sort(group.actors, std::greater{}, &Actor::row);
    }
    return groups;
}

std::vector<SpawnGroup> mirroredTwins(Project& project, std::span<const SpawnGroup> groups) {
    CellSet taken;
    for (const SpawnGroup& group : groups) {
        for (const Actor& actor : group.actors) {
            taken.insert(placeOf(actor));
        }
    }
    std::map<TypeRef, TypeRef> mirrored;
    std::vector<SpawnGroup> twins(groups.begin(), groups.end());
    for (SpawnGroup& twin : twins) {
        for (Actor& actor : twin.actors) {
            actor.column = mapColumns - 1 - actor.column;
        }
        std::erase_if(twin.actors, [&](const Actor& actor) { return taken.contains(placeOf(actor)); });
        for (Actor& actor : twin.actors) {
            const auto [found, isNew] = mirrored.try_emplace(typeOf(actor), typeOf(actor));
            if (const EnemyType* type = isNew ? Banks(project).type(found->first) : nullptr;
                type && type->flighttype != flight::fixed) {
                found->second = findOrAddMirroredType(project, found->first);
            }
            actor.type = found->second.type;
        }
    }
    std::erase_if(twins, [](const SpawnGroup& twin) { return twin.actors.empty(); });
    return twins;
}

void setGates(Level& level, const ActorIds& ids, int gate) {
    std::vector<std::vector<Actor>> sets(1);
    for (SpawnGroup& group : gate == gradedGates ? selectedGroups(level, ids) : std::vector<SpawnGroup>()) {
        if (group.actors.size() == 1) {
            sets.front().push_back(group.head());
        } else {
            sets.push_back(std::move(group.actors));
        }
    }
    std::erase_if(sets, [](const std::vector<Actor>& actors) { return actors.empty(); });
    std::map<ActorId, int> graded;
    for (std::vector<Actor>& actors : sets) {
        grade(actors);
        for (const Actor& actor : actors) {
            graded[actor.id] = actor.gate;
        }
    }
    updateActorProperty(level, ids, ActorProperty::Gate,
                        [&](const Actor& actor) { return gate == gradedGates ? graded.at(actor.id) : gate; });
}

TypeRef stepVariant(const Project& project, TypeRef type, int steps) {
    const Banks banks(project);
    const EnemyType* record = banks.type(type);
    const int count = record ? banks.at(type.bank)->typeCount() : 0;
    for (int distance = 1; distance < count; ++distance) {
        const TypeRef other{type.bank, (type.type + (steps < 0 ? count - distance : distance)) % count};
        if (banks.type(other)->iname.text() == record->iname.text()) {
            return other;
        }
    }
    return type;
}

} // namespace raptor
