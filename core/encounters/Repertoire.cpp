#include "core/encounters/Repertoire.h"

#include "core/base/Error.h"
#include "core/edit/ActorEdits.h"
#include "core/encounters/Streams.h"
#include "core/encounters/TypeProfile.h"

namespace raptor::encounters {
namespace {

constexpr int streamSeeds = 2;
constexpr int bossSeeds = 4;

Piece pieceOf(const Project& project, Encounter encounter, bool isOwn) {
    const Level level = stageOf(project, encounter);
    const Mission mission(project, level, {});
    Piece piece{.encounter = std::move(encounter), .isOwn = isOwn};
    for (const SpawnGroup& group : level.groups) {
        for (std::size_t member = 0; member < group.actors.size(); ++member) {
            piece.lives.push_back(pathOfActor(mission, countOf(piece.lives), group.headRow()).frames);
        }
    }
    return piece;
}

/// Moves the ground units and carriers of an encounter to their lists. Returns the pictures of what is left.
std::set<std::string_view> sortOut(const Banks& banks, int bank, Encounter& encounter, bool isOwn, Repertoire& into) {
    std::set<std::string_view> pictures;
    for (SpawnGroup& group : encounter.clip.groups) {
        std::erase_if(group.actors, [&](const Actor& actor) {
            const EnemyType& type = *banks.type(typeOf(actor));
            if (actor.bank != bank) {
                return true;
            }
            if (type.bossflag != 0 || (!type.isGround() && !dropOf(type))) {
                pictures.insert(type.iname.text());
                return false;
            }
            for (int list = isOwn ? 0 : 1; list < 2; ++list) {
                (dropOf(type) ? into.carriers : into.groundUnits)[list].push_back(typeOf(actor));
            }
            return true;
        });
    }
    std::erase_if(encounter.clip.groups, [](const SpawnGroup& group) { return group.actors.empty(); });
    std::ranges::stable_sort(encounter.clip.groups, std::greater{}, &SpawnGroup::headRow);
    return pictures;
}

} // namespace

Repertoire gatherRepertoire(const Project& project, std::string_view model, const Effort& effort) {
    std::vector<MapEntry> maps = listMaps(project);
    const auto isModel = [&](const MapEntry& map) { return map.id == project.locate(model); };
    std::ranges::stable_partition(maps, isModel);
    const std::vector<Encounter> own =
        !maps.empty() && isModel(maps.front()) ? streamsOf(project, maps.front()) : std::vector<Encounter>();
    if (own.empty()) {
        throw Error(model, "the level has no enemies to learn from");
    }
    const int bank = own[own.size() / 2].clip.groups.front().head().bank;

    const Banks banks(project);
    Repertoire repertoire;
    std::set<std::string_view> aircraft;
    std::vector<Encounter> list;
    for (const MapEntry& map : maps) {
        for (Encounter& encounter : streamsOf(project, map)) {
            const std::set<std::string_view> pictures = sortOut(banks, bank, encounter, isModel(map), repertoire);
            if (isModel(map)) {
                aircraft.insert(pictures.begin(), pictures.end());
            }
            if (!pictures.empty() && (encounter.hasBoss || std::ranges::includes(aircraft, pictures))) {
                list.push_back(std::move(encounter));
            }
        }
    }
    mergeRepeats(list);
    effort.share(countOf(list), [&](int index) {
        flyEncounter(project, list[index], list[index].hasBoss ? bossSeeds : streamSeeds, effort);
    });
    std::ranges::stable_sort(list, {}, [](const Encounter& it) { return it.danger / it.clip.actorCount(); });

    for (Encounter& encounter : list) {
        const bool isOwn = encounter.map == maps.front().name;
        if (encounter.hasBoss) {
            repertoire.bosses.push_back(pieceOf(project, std::move(encounter), isOwn));
            continue;
        }
        repertoire.streams.push_back(pieceOf(project, encounter, isOwn));
        encounter.clip = mirroredEncounter(project, encounter.clip);
        encounter.origin.column = mapColumns - encounter.origin.column - encounter.clip.bounds().width;
        repertoire.streams.push_back(pieceOf(project, std::move(encounter), isOwn));
    }
    for (int rank = 0; Piece & piece : repertoire.streams) {
        piece.heat = (rank++ + 0.5) / countOf(repertoire.streams);
    }
    return repertoire;
}

} // namespace raptor::encounters
