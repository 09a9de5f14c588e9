#include "core/mod/ModApply.h"

#include "core/base/Error.h"
#include "core/edit/Usage.h"
#include "core/format/MusFaults.h"
#include "core/merge/ChangeNotes.h"
#include "core/mod/Additions.h"
#include "core/mod/DeltaSector.h"
#include "core/mod/ItemMerge.h"
#include "core/mod/Numbering.h"
#include "core/mod/PatchedGame.h"
#include "core/mod/RapmodRules.h"
#include "core/mod/RecordFields.h"

#include <algorithm>

namespace raptor {
namespace {

struct Sides {
    Project base;
    Project ours;
    Project theirs;
};

/// Unless the base has them already, patches to Delta maps are for the generated ones.
bool needsDeltaSector(const Mod& mod, const Project& base) {
    return mod.addsDeltaSector || std::ranges::any_of(mod.maps, [&](const MapEdit& map) {
               const std::optional<MapSlot> slot = parseMapName(map.name);
               return slot && slot->sector == deltaSector && songOf(*slot) && !base.item(map.name);
           });
}

Sides sidesFor(const Project& originals, const Project& current, const Mod& mod) {
    Sides sides{originals, current};
    if (needsDeltaSector(mod, originals)) {
        for (Project* project : {&sides.base, &sides.ours}) {
            if (!hasDeltaSector(*project)) {
                within("the mod needs MAP1G4_MAP to MAP9G4_MAP", [&] { addDeltaSector(*project, originals); });
            }
        }
    }
    sides.theirs = patchedGame(sides.base, mod);
    return sides;
}

Sides findSides(const Project& originals, const Project& current, const Mod& mod) {
    std::optional<std::string> firstError;
    // A mod may build on another one, which the game in hand has and its originals lack.
    for (const Project* base : {&originals, &current}) {
        try {
            return sidesFor(*base, current, mod);
        } catch (const Error& error) {
            firstError = firstError.value_or(error.what());
        }
    }
    throw Error(*firstError);
}

Project mergeItems(const Sides& sides, Referee& referee) {
    const std::vector<ItemChange> changes = diffProjects(sides.base, sides.theirs);
    const std::vector<ItemPatch> theirPatches = makePatches(changes, sides.theirs);
    std::vector<ItemRuns> ourRuns;
    for (int number = 0; number < archiveCount; ++number) {
        ourRuns.emplace_back(sides.ours.archive(number));
    }
    std::vector<ItemPatch> patches;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const ItemChange& change = changes[index];
        if (!sides.ours.archive(change.key.archive)) {
            throw Error(archiveFileName(change.key.archive), "the mod changes this archive, but the game lacks it");
        }
        const ItemPtr ours = ourRuns[change.key.archive].item(change.key);
        ItemPatch patch = theirPatches[index];
        patch.item = mergeItem(change, ours, referee);
        if (change.isMoved || !isSameItem(patch.item, ours)) {
            patches.push_back(std::move(patch));
        }
    }
    Project merged = sides.ours;
    applyPatches(merged, patches);
    return merged;
}

/// Returns the types that do go. One that the other side uses or has changed is a conflict.
std::set<TypeRef> settleDeletions(const Project& base, Project& merged, const std::set<TypeRef>& ours,
                                  const std::set<TypeRef>& theirs, Referee& referee) {
    std::set<TypeRef> deleted = theirs;
    deleted.insert(ours.begin(), ours.end());
    const Banks baseBanks(base);
    std::erase_if(deleted, [&](TypeRef type) {
        const EnemyType* now = Bank(merged, type.bank).type(type.type);
        const bool isUsed = !findTypeUses(merged, type).empty();
        if (!now || (!isUsed && *now == *baseBanks.type(type))) {
            return !now;
        }
        const std::string_view use = isUsed ? "used" : "changed";
        const bool modDeletes = theirs.contains(type);
        const std::string text =
            fmt::format("{}: {} here, but {} in the mod", Records<EnemyType>::title(type.bank, type.type, *now),
                        modDeletes ? use : "deleted", modDeletes ? "deleted" : use);
        const ItemKey key = keyOf(merged, *merged.locate(libraryName(type.bank)));
        if (referee.modWins(key, fmt::format("{}.deleted", type.type), text) != modDeletes) {
            return true;
        }
        editEveryLevel(merged, [&](Level& level) {
            if (!takeActors(level, actorsOfType(level, type)).empty()) {
                restoreSpawnOrder(level);
            }
        });
        return false;
    });
    return deleted;
}

/// Two sound sides can still add up to a broken game: one removes tiles that the other paints with, say.
void requireSoundReferences(const Sides& sides, const Project& merged) {
    const auto faultIn = [](const Project& project, const std::string& map) {
        return project.level(map) ? referenceFault(*project.level(map), Banks(project)) : "";
    };
    for (const MapEntry& map : listMaps(merged)) {
        const std::string fault = faultIn(merged, map.name);
        if (!fault.empty() && faultIn(sides.ours, map.name).empty() && faultIn(sides.theirs, map.name).empty()) {
            throw Error(map.name, "with this mod, " + fault);
        }
    }
    // The browser editor's new tiles reach past the end marker to appended pictures, which other additions displace.
    for (const Project* side : {&sides.ours, &sides.theirs}) {
        for (const Bank& bank : Banks(*side)) {
            const Bank result(merged, bank.number());
            const TileTable* old = Bank(sides.base, bank.number()).tileTable();
            const int count = bank.tileTable() && old ? countOf(bank.tileTable()->tiles) : 0;
            for (int tile = std::max(bank.tileCount(), old ? countOf(old->tiles) : 0); tile < count; ++tile) {
                const Item* meant = bank.tilePicture(tile);
                const Item* shown = result.tilePicture(tile);
                if (meant && !meant->isEmpty() && (!shown || shown->name() != meant->name())) {
                    throw Error(tileTableName(bank.number()),
                                fmt::format("tile {} lies past the bank's end, and would show another picture", tile));
                }
            }
        }
    }
}

void addDoubts(const Mod& mod, const Project& theirs, std::vector<std::string>& notes) {
    static constexpr int mislabelledGate = 6;
    for (const MapEdit& map : mod.maps) {
        const auto hasOddGate = [](const GroupEdit& edit) {
            return std::ranges::any_of(edit.inserted, [](const std::vector<Actor>& group) {
                return std::ranges::count(group, mislabelledGate, &Actor::gate) > 0;
            });
        };
        if (std::ranges::any_of(map.groups, hasOddGate)) {
            notes.push_back(map.name + ": actors with gate 6, the browser editor's \"secret 3\", never spawn.");
        }
        if (const Level* level = theirs.level(map.name); level && map.isVerbatim) {
            if (const std::string fault = referenceFault(*level, Banks(theirs)); !fault.empty()) {
                notes.push_back(fmt::format("{}: {}.", map.name, fault));
            }
        }
    }
    for (const SongEdit& song : mod.songs) {
        if (const auto faults = findMusFaults(song.data); !faults.empty() && faults.front().isHarmful()) {
            notes.push_back(fmt::format("{}: {}.", song.name, faults.front().describe()));
        }
    }
}

} // namespace

ModResult applyMod(const Project& originals, const Project& current, const Mod& mod,
                   const std::set<std::string>& modWins) {
    Sides sides = findSides(originals, current, mod);
    ModResult result;
    if (hasDeltaSector(sides.ours) && !hasDeltaSector(current)) {
        result.notes.emplace_back("The mod needs Delta Sector, so the campaign is added too.");
    }
    addDoubts(mod, sides.theirs, result.notes);

    const std::set<TypeRef> theirDeleted = restoreDeletedTypes(sides.base, sides.theirs);
    const std::set<TypeRef> ourDeleted = restoreDeletedTypes(sides.base, sides.ours, sides.theirs);
    std::ranges::move(makeRoomForOurs(sides.base, sides.ours, sides.theirs), std::back_inserter(result.notes));

    Referee referee(modWins);
    result.project = mergeItems(sides, referee);
    requireSoundReferences(sides, result.project);
    deleteTypes(result.project, settleDeletions(sides.base, result.project, ourDeleted, theirDeleted, referee));
    shareEqualItems(result.project, current);
    result.conflicts = referee.conflicts();
    return result;
}

} // namespace raptor
