#include "core/merge/Merge.h"

#include "core/edit/Usage.h"
#include "core/merge/Additions.h"
#include "core/merge/ItemMerge.h"
#include "core/merge/Numbering.h"
#include "core/merge/RecordFields.h"
#include "core/project/Bank.h"

namespace raptor {
namespace {

/// Returns the types that do go. One that the other side uses or has changed is a conflict.
std::set<TypeRef> settleDeletions(const Project& base, Project& merged, const std::set<TypeRef>& host,
                                  const std::set<TypeRef>& guest, Referee& referee) {
    std::set<TypeRef> deleted = guest;
    deleted.insert(host.begin(), host.end());
    const Banks baseBanks(base);
    std::erase_if(deleted, [&](TypeRef type) {
        const EnemyType* now = Bank(merged, type.bank).type(type.type);
        const bool isUsed = !findTypeUses(merged, type).empty();
        if (!now || (!isUsed && *now == *baseBanks.type(type))) {
            return !now;
        }
        const std::string_view use = isUsed ? "used" : "changed";
        const bool guestDeletes = guest.contains(type);
        const std::string text = Records<EnemyType>::title(type.bank, type.type, *now) + ": " +
                                 (guestDeletes ? referee.clash(use, "deleted") : referee.clash("deleted", use));
        const ItemKey key = keyOf(merged, *merged.locate(libraryName(type.bank)));
        if (referee.guestWins(key, fmt::format("{}.deleted", type.type), text) != guestDeletes) {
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

} // namespace

MergeResult mergeGames(const Project& base, Project host, Project guest, const MergeTerms& terms) {
    // First all three are made to number their types and tiles alike.
    const std::set<TypeRef> guestDeleted = restoreDeletedTypes(base, guest);
    const std::set<TypeRef> hostDeleted = restoreDeletedTypes(base, host, guest);
    std::vector<std::string> notes = makeRoomForHost(base, host, guest);
    for (std::string& note : notes) {
        note = fmt::format("{} {}", terms.guests, note);
    }
    Referee referee{terms};
    Project merged = mergeItems(base, host, guest, referee);
    deleteTypes(merged, settleDeletions(base, merged, hostDeleted, guestDeleted, referee));
    return {std::move(merged), std::move(referee.conflicts), std::move(notes)};
}

} // namespace raptor
