#include "core/check/Fixes.h"
#include "core/check/Phrases.h"
#include "core/edit/ActorEdits.h"
#include "core/edit/LevelEdits.h"
#include "core/project/Edits.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

/// The numbers of the actors that spawn at the same moment as an earlier one, and equal it.
std::vector<int> copiesIn(const Level& level) {
    std::vector<std::array<int, 7>> keys;
    for (const SpawnGroup& group : level.groups) {
        for (const Actor& actor : group.actors) {
            keys.push_back(
                {group.headRow(), actor.row, actor.column, actor.type, actor.bank, actor.gate, countOf(keys)});
        }
    }
    std::ranges::sort(keys);
    std::vector<int> copies;
    for (std::size_t at = 1; at < keys.size(); ++at) {
        if (std::equal(keys[at].begin(), keys[at].end() - 1, keys[at - 1].begin())) {
            copies.push_back(keys[at].back());
        }
    }
    std::ranges::sort(copies);
    return copies;
}

/// Not a head that times the rest of its group.
ActorIds removableCopies(const Level& level) {
    const std::vector<Actor> actors = level.actors();
    ActorIds ids;
    for (const int number : copiesIn(level)) {
        ids.insert(actors[number].id);
    }
    for (const SpawnGroup& group : level.groups) {
        const auto heir = std::ranges::find_if(group.actors, [&](const Actor& it) { return !ids.contains(it.id); });
        if (heir != group.actors.end() && heir->row != group.headRow()) {
            ids.erase(group.head().id);
        }
    }
    return ids;
}

/// Whether the level ends as late and as surely without a placeholder.
bool endsWithout(const Level& level, const SpawnGroup& placeholder) {
    std::optional<int> endRow;
    for (const SpawnGroup& group : level.groups) {
        endRow = &group == &placeholder ? endRow : group.headRow();
    }
    return endRow && *endRow <= placeholder.headRow() + windowRows &&
           std::ranges::any_of(level.groups, [&](const SpawnGroup& group) {
               return &group != &placeholder && group.headRow() == endRow &&
                      std::ranges::count(group.actors, gate::easy, &Actor::gate) > 0;
           });
}

Fix placeholderFix(const std::string& map) {
    return {"Remove the placeholder", [map](Project& project) {
                const Level* level = project.level(map);
                for (const SpawnGroup& group : level ? std::span(level->groups) : std::span<const SpawnGroup>()) {
                    if (isPlaceholder(project, group) && endsWithout(*level, group)) {
                        const ActorId id = group.head().id;
                        editLevel(project, map, [id](Level& edited) { deleteActors(edited, {id}); });
                        return;
                    }
                }
            }};
}

} // namespace

void addDesignNotes(const Project& project, const Habitats& habitats, std::string_view map,
                    std::vector<Problem>& problems) {
    const std::optional<ItemId> id = project.locate(map);
    const Level* level = id ? project.item(*id)->level() : nullptr;
    if (!level) {
        return;
    }
    const std::string name(project.item(*id)->name());
    const std::vector<Actor> actors = level->actors();
    const auto note = [&](std::string_view code, const std::vector<int>& numbers) -> Problem& {
        Problem problem = problemOfActors(code, Severity::DesignNote, numbers, actors[numbers.front()]);
        problem.item = name;
        problem.itemId = id;
        return *problems.insert(std::ranges::find(problems, Severity::Note, &Problem::severity), std::move(problem));
    };

    std::map<TypeRef, std::vector<int>> misplaced;
    for (int number = 0; number < countOf(actors); ++number) {
        const Actor& actor = actors[number];
        const Realm realm = habitats.realmOf(typeOf(actor));
        if (realm != Realm::Air && placeOf(actor).isOnMap()) {
            const std::optional<Footing>& footing = habitats.footingOf(level->at(placeOf(actor)));
            if (footing && (realm == Realm::Water ? footing->isDry() : footing->isSea())) {
                misplaced[typeOf(actor)].push_back(number);
            }
        }
    }
    for (const auto& [type, numbers] : misplaced) {
        const bool isBoat = habitats.realmOf(type) == Realm::Water;
        Problem& problem = note(isBoat ? "boat-on-land" : "ground-unit-in-water", numbers);
        problem.type = type;
        problem.message = fmt::format("Enemy type {} ({}) belongs on {}, but {} will stand {}.", type.type,
                                      requireType(project, type).iname.printable(), isBoat ? "water" : "land",
                                      actorWords(problem), isBoat ? "on dry land" : "in open water");
    }

    if (const std::vector<int> copies = copiesIn(*level); !copies.empty()) {
        Problem& problem = note("duplicate-actor", copies);
        problem.message = fmt::format("An enemy will hide its exact copy: {}.", actorWords(problem));
        if (!removableCopies(*level).empty()) {
            problem.fix = levelFix("Remove the copies", name, [](Level& it) { deleteActors(it, removableCopies(it)); });
        }
    }

    int number = 0;
    for (const SpawnGroup& group : level->groups) {
        if (isPlaceholder(project, group)) {
            Problem& problem = note("placeholder-enemy", {number});
            problem.message = fmt::format("The placeholder enemy of a new level is still on row {}. ", group.headRow());
            if (endsWithout(*level, group)) {
                problem.message += "It can go: another enemy now ends the level.";
                problem.fix = placeholderFix(name);
            } else {
                problem.message += "Put a boss or another Easy enemy at the top, then remove it.";
            }
            break;
        }
        number += countOf(group.actors);
    }
}

} // namespace raptor::check
