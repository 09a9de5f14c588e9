#include "core/mod/LevelMerge.h"

#include "core/base/Plural.h"
#include "core/edit/SpawnOrder.h"
#include "core/merge/ChangeNotes.h"
#include "core/mod/GroupAlignment.h"
#include "core/mod/RecordFields.h"

#include <algorithm>
#include <map>

namespace raptor {
namespace {

/// Contested cells on neighbouring rows are one conflict, since half of a building is of no use.
void mergeCells(const Level& base, Level& merged, const Level& theirs, const ItemKey& key, Referee& referee) {
    std::vector<std::vector<CellPos>> bands;
    for (int index = 0; index < countOf(base.cells); ++index) {
        const CellPos pos{index % mapColumns, index / mapColumns};
        if (merged.at(pos) == base.at(pos)) {
            merged.at(pos) = theirs.at(pos);
        } else if (theirs.at(pos) != base.at(pos) && theirs.at(pos) != merged.at(pos)) {
            (bands.empty() || bands.back().back().row < pos.row - 1 ? bands.emplace_back() : bands.back())
                .push_back(pos);
        }
    }
    for (const std::vector<CellPos>& band : bands) {
        const CellPos first = band.front();
        const int lastRow = band.back().row;
        const std::string place = band.size() == 1       ? fmt::format("row {}, column {}", first.row, first.column)
                                  : lastRow == first.row ? fmt::format("row {}", first.row)
                                                         : fmt::format("rows {} to {}", first.row, lastRow);
        if (referee.modWins(key, fmt::format("row {}", first.row),
                            fmt::format("{} ({}): {}: {} painted differently here and in the mod", itemTitle(key),
                                        key.anchor, place, counted(band.size(), "cell")))) {
            std::ranges::for_each(band, [&](CellPos pos) { merged.at(pos) = theirs.at(pos); });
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

void dropCommonAdditions(const Level& ours, GroupChanges& mine, const Level& theirs, GroupChanges& mods) {
    std::multimap<std::vector<std::int32_t>, int> ourNew;
    for (const int index : mine.unclaimed) {
        ourNew.emplace(valuesOf(ours.groups[index]), index);
    }
    for (const int index : std::set(mods.unclaimed)) {
        if (const auto twin = ourNew.find(valuesOf(theirs.groups[index])); twin != ourNew.end()) {
            mine.unclaimed.erase(twin->second);
            mods.unclaimed.erase(index);
            mods.dropped.insert(index);
            ourNew.erase(twin);
        }
    }
}

void settleGroups(const Level& base, GroupChanges& mine, GroupChanges& mods, const ItemKey& key, Referee& referee) {
    for (int index = 0; index < countOf(base.groups); ++index) {
        if (mine.alignment.kept[index] >= 0 || mods.alignment.kept[index] >= 0) {
            continue;
        }
        const std::optional<int> our = mine.claimSuccessor(index);
        const std::optional<int> their = mods.claimSuccessor(index);
        if (!our && !their) {
            continue;
        }
        const Actor& head = base.groups[index].head();
        const std::string_view what = !our     ? "deleted here, but changed in the mod"
                                      : !their ? "changed here, but deleted in the mod"
                                               : "changed differently here and in the mod";
        if (referee.modWins(key, fmt::format("group {}", index),
                            fmt::format("{} ({}): the spawn group at row {}, column {}: {}", itemTitle(key), key.anchor,
                                        head.row, head.column, what))) {
            mine.dropped.insert(our.value_or(-1));
        } else {
            mods.dropped.insert(their.value_or(-1));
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

Level mergeLevels(const Level& base, const Level& ours, const Level& theirs, const ItemKey& key, Referee& referee) {
    Level merged = ours;
    mergeCells(base, merged, theirs, key, referee);

    GroupChanges mine(base, ours);
    GroupChanges mods(base, theirs);
    const bool isOursAsBase = mine.unclaimed.empty() && ours.groups.size() == base.groups.size();
    dropCommonAdditions(ours, mine, theirs, mods);
    claimUncontested(base, mine, ours, mods);
    claimUncontested(base, mods, theirs, mine);
    settleGroups(base, mine, mods, key, referee);

    merged.groups.clear();
    for (int at = 0; at <= countOf(base.groups); ++at) {
        for (const int index : mine.alignment.added[at]) {
            if (!mine.dropped.contains(index)) {
                merged.groups.push_back(ours.groups[index]);
            }
        }
        for (const int index : mods.alignment.added[at]) {
            if (!mods.dropped.contains(index)) {
                SpawnGroup& group = merged.groups.emplace_back(theirs.groups[index]);
                group.id = merged.newGroupId();
                std::ranges::for_each(group.actors, [&](Actor& actor) { actor.id = merged.newActorId(); });
            }
        }
        if (at < countOf(base.groups) && mine.alignment.kept[at] >= 0 && mods.alignment.kept[at] >= 0) {
            merged.groups.push_back(ours.groups[mine.alignment.kept[at]]);
        }
    }
    if (!isOursAsBase && merged.groups != ours.groups) {
        restoreSpawnOrder(merged);
    }
    return merged;
}

} // namespace raptor
