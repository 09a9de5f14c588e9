#include "core/merge/LevelMerge.h"

#include "core/base/Plural.h"
#include "core/edit/SpawnOrder.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/GroupAlignment.h"

#include <algorithm>
#include <map>
#include <set>

namespace raptor {
namespace {

void mergeCells(const Level& base, Level& merged, const Level& guest, const ItemKey& key, Referee& referee) {
    std::vector<std::vector<CellPos>> bands;
    for (int index = 0; index < countOf(base.cells); ++index) {
        const CellPos pos{index % mapColumns, index / mapColumns};
        if (merged.at(pos) == base.at(pos)) {
            merged.at(pos) = guest.at(pos);
        } else if (guest.at(pos) != base.at(pos) && guest.at(pos) != merged.at(pos)) {
            const bool joins = referee.terms.joinsCells && !bands.empty() && bands.back().back().row >= pos.row - 1;
            (joins ? bands.back() : bands.emplace_back()).push_back(pos);
        }
    }
    for (const std::vector<CellPos>& band : bands) {
        const CellPos first = band.front();
        const int lastRow = band.back().row;
        const std::string place = band.size() == 1       ? fmt::format("row {}, column {}", first.row, first.column)
                                  : lastRow == first.row ? fmt::format("row {}", first.row)
                                                         : fmt::format("rows {} to {}", first.row, lastRow);
        if (referee.guestWins(key, fmt::format("cell {},{}", first.row, first.column),
                              fmt::format("{} ({}): {}: {} {}", itemTitle(key, referee.host), key.anchor, place,
                                          counted(band.size(), "cell"), referee.clash("painted", "painted")))) {
            std::ranges::for_each(band, [&](CellPos pos) { merged.at(pos) = guest.at(pos); });
        }
    }
}

/// One side's changes to the groups.
class GroupChanges {
public:
    GroupChanges(const Level& base, const Level& edited) : alignment(base, edited), base_(base), edited_(edited) {
        for (int at = 0; at < countOf(alignment.added); ++at) {
            stretches_.push_back(at > 0 && alignment.kept[at - 1] < 0 ? stretches_.back() : at);
            for (const int index : alignment.added[at]) {
                unclaimed.insert(index);
                byCast_[castOf(edited.groups[index])].push_back(index);
            }
        }
    }

    /// The new group that a removed one most likely became: one in its place in the list, or one of the same enemies.
    std::optional<int> claimSuccessor(int removed) {
        constexpr int mostCandidates = 64;
        const SpawnGroup& old = base_.groups[removed];
        std::optional<int> best;
        for (const std::vector<int>* candidates : {&alignment.added[stretches_[removed]], &byCast_[castOf(old)]}) {
            auto next = std::ranges::partition_point(
                *candidates, [&](int index) { return edited_.groups[index].headRow() > old.headRow(); });
            next -= std::min<std::ptrdiff_t>(next - candidates->begin(), mostCandidates / 2);
            for (int count = 0; next != candidates->end() && count < mostCandidates; ++next, ++count) {
                if (unclaimed.contains(*next) && (!best || distance(old, *next) < distance(old, *best))) {
                    best = *next;
                }
            }
        }
        unclaimed.erase(best.value_or(-1));
        return best;
    }

    GroupAlignment alignment;
    /// New groups that are not yet accounted for.
    std::set<int> unclaimed;
    /// New groups that stay out of the result.
    std::set<int> dropped;

private:
    static std::vector<TypeRef> castOf(const SpawnGroup& group) {
        std::vector<TypeRef> cast;
        for (const Actor& actor : group.actors) {
            cast.push_back({actor.bank, actor.type});
        }
        return cast;
    }

    std::int64_t distance(const SpawnGroup& old, int index) const {
        const SpawnGroup& group = edited_.groups[index];
        return (castOf(group) == castOf(old) ? 0 : mapColumns) +
               std::abs(std::int64_t{group.headRow()} - old.headRow()) +
               std::abs(std::int64_t{group.head().column} - old.head().column);
    }

    const Level& base_;
    const Level& edited_;
    /// For each place, where its stretch of removed groups starts.
    std::vector<int> stretches_;
    std::map<std::vector<TypeRef>, std::vector<int>> byCast_;
};

void dropCommonAdditions(const Level& host, GroupChanges& hosts, const Level& guest, GroupChanges& guests) {
    std::multimap<std::vector<std::int32_t>, int> hostNew;
    for (const int index : hosts.unclaimed) {
        hostNew.emplace(valuesOf(host.groups[index]), index);
    }
    for (const int index : std::set(guests.unclaimed)) {
        if (const auto twin = hostNew.find(valuesOf(guest.groups[index])); twin != hostNew.end()) {
            hosts.unclaimed.erase(twin->second);
            guests.unclaimed.erase(index);
            guests.dropped.insert(index);
            hostNew.erase(twin);
        }
    }
}

void settleGroups(const Level& base, GroupChanges& hosts, GroupChanges& guests, const ItemKey& key, Referee& referee) {
    for (int index = 0; index < countOf(base.groups); ++index) {
        if (hosts.alignment.kept[index] >= 0 || guests.alignment.kept[index] >= 0) {
            continue;
        }
        const std::optional<int> inHost = hosts.claimSuccessor(index);
        const std::optional<int> inGuest = guests.claimSuccessor(index);
        if (!inHost && !inGuest) {
            continue;
        }
        const Actor& head = base.groups[index].head();
        const std::string what = referee.clash(inHost ? "changed" : "deleted", inGuest ? "changed" : "deleted");
        if (referee.guestWins(key, fmt::format("group {}", index),
                              fmt::format("{} ({}): the spawn group at row {}, column {}: {}",
                                          itemTitle(key, referee.host), key.anchor, head.row, head.column, what),
                              !inGuest)) {
            hosts.dropped.insert(inHost.value_or(-1));
        } else {
            guests.dropped.insert(inGuest.value_or(-1));
        }
    }
}

/// Groups of a side that descend from base groups which the other side kept are no candidates in a conflict.
void claimUncontested(const Level& base, GroupChanges& side, const Level& edited, const GroupChanges& other) {
    std::multimap<std::pair<int, int>, int> byPlace;
    for (const int index : side.unclaimed) {
        byPlace.emplace(std::pair(edited.groups[index].headRow(), edited.groups[index].head().column), index);
    }
    for (int index = 0; index < countOf(base.groups); ++index) {
        const auto found = byPlace.find({base.groups[index].headRow(), base.groups[index].head().column});
        if (side.alignment.kept[index] < 0 && other.alignment.kept[index] >= 0 && found != byPlace.end()) {
            side.unclaimed.erase(found->second);
            byPlace.erase(found);
        }
    }
}

} // namespace

Level mergeLevels(const Level& base, const Level& host, const Level& guest, const ItemKey& key, Referee& referee) {
    Level merged = host;
    mergeCells(base, merged, guest, key, referee);
    if (base.groups == guest.groups) {
        return merged;
    }

    GroupChanges hosts(base, host);
    GroupChanges guests(base, guest);
    const bool isHostAsBase = hosts.unclaimed.empty() && host.groups.size() == base.groups.size();
    dropCommonAdditions(host, hosts, guest, guests);
    claimUncontested(base, hosts, host, guests);
    claimUncontested(base, guests, guest, hosts);
    settleGroups(base, hosts, guests, key, referee);

    merged.groups.clear();
    for (int at = 0; at <= countOf(base.groups); ++at) {
        for (const int index : hosts.alignment.added[at]) {
            if (!hosts.dropped.contains(index)) {
                merged.groups.push_back(host.groups[index]);
            }
        }
        for (const int index : guests.alignment.added[at]) {
            if (!guests.dropped.contains(index)) {
                SpawnGroup& group = merged.groups.emplace_back(guest.groups[index]);
                group.id = merged.newGroupId();
                std::ranges::for_each(group.actors, [&](Actor& actor) { actor.id = merged.newActorId(); });
            }
        }
        if (at < countOf(base.groups) && hosts.alignment.kept[at] >= 0 && guests.alignment.kept[at] >= 0) {
            merged.groups.push_back(host.groups[hosts.alignment.kept[at]]);
        }
    }
    if (!isHostAsBase && merged.groups != host.groups) {
        restoreSpawnOrder(merged);
    }
    return merged;
}

} // namespace raptor
