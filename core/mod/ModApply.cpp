#include "core/mod/ModApply.h"

#include "core/base/Error.h"
#include "core/format/MusFaults.h"
#include "core/merge/IdKeeper.h"
#include "core/mod/DeltaSector.h"
#include "core/mod/PatchedGame.h"
#include "core/mod/RapmodRules.h"
#include "core/project/Campaign.h"
#include "core/project/Diff.h"

#include <fmt/format.h>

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

void provideDeltaSector(Project& game, const Project& originals) {
    if (!hasDeltaSector(game)) {
        within("the mod needs MAP1G4_MAP to MAP9G4_MAP", [&] { addDeltaSector(game, originals); });
    }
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

std::vector<std::string> doubtsAbout(const Mod& mod, const Project& theirs) {
    static constexpr int mislabelledGate = 6;
    std::vector<std::string> notes;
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
    return notes;
}

} // namespace

ModSides sidesOf(const Mod& mod, const Project& base, const Project& originals) {
    ModSides sides{base, {}, needsDeltaSector(mod, base)};
    if (sides.addsDeltaSector) {
        provideDeltaSector(sides.before, originals);
    }
    sides.after = patchedGame(sides.before, mod);
    return sides;
}

MergeResult mergeSides(const Project& originals, const Project& current, ModSides sides, const MergeTerms& terms) {
    Project root = originals;
    Project ours = current;
    if (sides.addsDeltaSector) {
        for (Project* game : {&root, &ours, &sides.before, &sides.after}) {
            provideDeltaSector(*game, originals);
        }
    }
    for (int number = 0; number < archiveCount; ++number) {
        if (!current.archive(number) && !sides.after.hasSameArchive(number, sides.before)) {
            throw Error(archiveFileName(number), "the mod changes this archive, but the game lacks it");
        }
    }
    for (Project* game : {&root, &sides.before, &sides.after}) {
        game->setMods(current.mods());
    }
    // Without edits of its own, the game becomes the author's to the byte.
    MergeResult result = sides.before == ours   ? MergeResult{sides.after}
                         : sides.before == root ? mergeGames(root, ours, sides.after, terms)
                                                : mergeVersions(root, sides.before, ours, sides.after, terms);
    requireSoundReferences({sides.before, ours, sides.after}, result.project);
    IdKeeper().restore(current, result.project);
    shareEqualItems(result.project, current);
    if (hasDeltaSector(ours) && !hasDeltaSector(current)) {
        result.notes.emplace(result.notes.begin(), "The mod needs Delta Sector, so the campaign is added too.");
    }
    return result;
}

MergeResult mergeMod(const Project& originals, const Project& current, const Mod& mod, const ModSides& sides,
                     const std::function<bool(const std::string&)>& modWins) {
    MergeResult result = mergeSides(originals, current, sides, {"here", "in the mod", "The mod's", modWins});
    std::ranges::move(doubtsAbout(mod, sides.after), std::back_inserter(result.notes));
    return result;
}

MergeResult applyMod(const Project& originals, const Project& current, const Mod& mod,
                     const std::set<std::string>& modWins) {
    // A mod may build on another one, which the game in hand has and its originals lack.
    const ModSides sides = withFirstFitting(std::array{originals, current},
                                            [&](const Project& base) { return sidesOf(mod, base, originals); });
    return mergeMod(originals, current, mod, sides, [&](const std::string& id) { return modWins.contains(id); });
}

} // namespace raptor
