#include "core/merge/Merge.h"

#include "core/edit/Usage.h"
#include "core/merge/Additions.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/ItemMerge.h"
#include "core/merge/Lineup.h"
#include "core/merge/Numbering.h"
#include "core/merge/RecordFields.h"
#include "core/project/Bank.h"
#include "core/project/Labels.h"

namespace raptor {
namespace {

void mergeLabel(const LabelKey& key, const Label& base, Label& merged, const Label& guest, const Project& game,
                Referee& referee) {
    const std::string title = labelTitle(key, merged);
    const TypeRef* type = std::get_if<TypeRef>(&key);
    for (const auto& [part, text] : {std::pair("name", &Label::name), std::pair("note", &Label::note)}) {
        if (guest.*text == base.*text || guest.*text == merged.*text) {
            continue;
        }
        if (merged.*text == base.*text ||
            referee.guestWins(ownerKeyOf(game, key), fmt::format("{}.user-{}", type ? type->type : 0, part),
                              fmt::format("{}: {}: {} {}, {} {}", title, part, quotedName(merged.*text),
                                          referee.terms.inHost, quotedName(guest.*text), referee.terms.inGuest))) {
            merged.*text = guest.*text;
        }
    }
}

void mergeLabels(const Project& base, const Project& host, const Project& guest, Project& merged, Referee& referee) {
    Labels labels;
    for (const auto& [key, label] : host.labels()) {
        if (hasOwner(merged, key)) {
            labels[key] = label;
        }
    }
    for (const LabelKey& key : diffLabels(host, guest)) {
        if (!hasOwner(merged, key)) {
            continue;
        }
        const TypeRef* type = std::get_if<TypeRef>(&key);
        const auto libraryIn = [&](const Project& side) { return Bank(side, type->bank).library(); };
        if (type && !libraryIn(base) && libraryIn(host) && libraryIn(guest) && *libraryIn(host) != *libraryIn(guest)) {
            // Without a base the two number their types differently, and one side has won the whole bank.
            labels[key] = (*libraryIn(merged) == *libraryIn(guest) ? guest : host).label(key);
        } else if (!hasOwner(host, key)) {
            labels[key] = guest.label(key);
        } else if (hasOwner(guest, key)) {
            mergeLabel(key, base.label(key), labels[key], guest.label(key), merged, referee);
        }
    }
    merged.setLabels(std::move(labels));
}

/// Returns the types that do go. One that the other side uses or has changed is a conflict.
std::set<TypeRef> settleDeletions(const Project& base, Project& merged, const std::set<TypeRef>& host,
                                  const std::set<TypeRef>& guest, Referee& referee) {
    std::set<TypeRef> deleted = guest;
    deleted.insert(host.begin(), host.end());
    const Banks baseBanks(base);
    std::erase_if(deleted, [&](TypeRef type) {
        const EnemyType* now = Bank(merged, type.bank).type(type.type);
        const bool isUsed = !findTypeUses(merged, type).empty();
        if (!now || (!isUsed && *now == *baseBanks.type(type) && merged.label(type) == base.label(type))) {
            return !now;
        }
        if (!referee.deletionWins(keyOf(merged, *merged.locate(libraryName(type.bank))),
                                  fmt::format("{}.deleted", type.type),
                                  Records<EnemyType>::title(type.bank, type.type, *now, merged),
                                  isUsed ? "used" : "changed", guest.contains(type))) {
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

void mergeModLists(const Project& base, const Project& guest, Project& merged, Referee& referee) {
    const auto entry = [](const Project& side, const std::string& id) {
        return side.mod(id) ? std::optional(*side.mod(id)) : std::nullopt;
    };
    std::set<std::string> done;
    for (const Project* side : {&guest, &base}) {
        for (const InstalledMod& mod : side->mods()) {
            const auto old = entry(base, mod.id);
            const auto hosts = entry(merged, mod.id);
            const auto guests = entry(guest, mod.id);
            if (!done.insert(mod.id).second || guests == old || guests == hosts) {
                continue;
            }
            const std::string clash = referee.clash(hosts ? "installed" : "removed", guests ? "installed" : "removed");
            if (hosts != old &&
                !referee.guestWins({}, "mod " + mod.id, "mod " + quotedName(mod.name()) + ": " + clash)) {
                continue;
            }
            if (guests) {
                merged.setMod(*guests);
            } else {
                merged.forgetMod(mod.id);
            }
        }
    }
}

MergeResult resultOf(Project merged, Referee& referee, std::vector<std::string> notes) {
    for (std::string& note : notes) {
        note = fmt::format("{} {}", referee.terms.guests, note);
    }
    return {std::move(merged), std::move(referee.conflicts), std::move(notes)};
}

} // namespace

MergeResult mergeGames(const Project& base, Project host, Project guest, const MergeTerms& terms) {
    // First all three are made to number their types and tiles alike.
    const std::set<TypeRef> guestDeleted = restoreDeletedTypes(base, guest);
    const std::set<TypeRef> hostDeleted = restoreDeletedTypes(base, host, guest);
    std::vector<std::string> notes = makeRoomForHost(base, host, guest);

    Referee referee{terms, host};
    Project merged = mergeItems(base, host, guest, referee);
    mergeLabels(base, host, guest, merged, referee);
    deleteTypes(merged, settleDeletions(base, merged, hostDeleted, guestDeleted, referee));
    mergeModLists(base, guest, merged, referee);
    return resultOf(std::move(merged), referee, std::move(notes));
}

MergeResult mergeVersions(const Project& root, Project base, Project host, Project guest, const MergeTerms& terms) {
    Referee referee{terms, host};
    Lineup lineup(root, base, host, guest, referee);
    Project merged = mergeItems(base, host, guest, referee);
    mergeLabels(base, host, guest, merged, referee);
    const std::set<TypeRef> gone =
        settleDeletions(base, merged, lineup.hostDeletedTypes, lineup.guestDeletedTypes, referee);
    deleteTypes(merged, gone);
    std::set<TypeRef> kept;
    std::ranges::set_difference(lineup.guestDeletedTypes, gone, std::inserter(kept, kept.end()));
    lineup.finish(merged, kept);
    return resultOf(std::move(merged), referee, std::move(lineup.notes));
}

} // namespace raptor
