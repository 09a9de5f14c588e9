#include "core/merge/Merge.h"

#include "core/project/Diff.h"

#include <algorithm>
#include <functional>
#include <set>

namespace raptor {
namespace {

/// Hears of each conflict, and names its winner.
using Referee = std::function<Side(const ItemKey&)>;

struct Versions {
    ItemPtr base;
    ItemPtr ours;
    ItemPtr theirs;

    bool isOurChange() const { return !isSameItem(base, ours) && !isSameItem(ours, theirs); }
    bool isConflict() const { return isOurChange() && !isSameItem(base, theirs); }
    const ItemPtr& of(Side side) const { return side == Side::Ours ? ours : theirs; }
};

/// Merges the archives of one number.
class ArchiveMerge {
public:
    ArchiveMerge(int number, const Project& base, const Project& theirs, const Referee& referee)
        : number_(number), base_(base), theirs_(theirs), referee_(referee) {}

    /// Gives `ours` their changes.
    void applyTo(Project& ours) const {
        const Archive* base = base_.archive(number_);
        const Archive* mine = ours.archive(number_);
        const Archive* theirs = theirs_.archive(number_);
        if (ours.hasSameArchive(number_, base_) || (!mine && !theirs)) {
            ours.adoptArchive(number_, theirs_);
        } else if (theirs_.hasSameArchive(number_, base_)) {
            return;
        } else if (base && (!mine || !theirs)) {
            if (winnerOfWhole(ours) == Side::Theirs) {
                ours.adoptArchive(number_, theirs_);
            }
        } else if (base && hasSameLayout(*base, *mine) && hasSameLayout(*base, *theirs)) {
            ours.setArchive(number_, mergeInPlace(*mine));
        } else {
            ours.setArchive(number_, mergeByKey(*mine));
        }
    }

private:
    /// Part of an archive is of no use, so where one side has lost it and the other changed it, one of them wins it
    /// all.
    Side winnerOfWhole(const Project& ours) const {
        Project changed = base_;
        changed.adoptArchive(number_, ours.archive(number_) ? ours : theirs_);
        Side winner = Side::Theirs;
        for (const ItemChange& change : diffProjects(base_, changed)) {
            winner = pick(change.key, winner);
        }
        return winner;
    }

    Archive mergeInPlace(const Archive& ours) const {
        Archive merged = *theirs_.archive(number_);
        const std::vector<ItemPtr>& base = base_.archive(number_)->items();
        for (int index = 0; index < ours.size(); ++index) {
            if (base[index] == ours.items()[index]) {
                continue;
            }
            const Versions item{base[index], ours.items()[index], merged.items()[index]};
            if (item.isOurChange() && (!item.isConflict() || referee_(keyAt(index)) == Side::Ours)) {
                merged.replace(index, item.ours);
            }
        }
        return merged;
    }

    ItemKey keyAt(int index) const {
        const std::vector<ItemRun>& runs = baseRuns().all();
        const ItemRun& run = *std::prev(std::ranges::upper_bound(runs, index, {}, &ItemRun::start));
        return run.key(number_, index - run.start);
    }

    /// Their order stands, since it is the one on the disk. Each of our new runs goes after the one that it follows
    /// in ours, and after their new runs there, so that neither side's animation frames are split.
    Archive mergeByKey(const Archive& mine) const {
        const ItemRuns ours(&mine);
        std::vector<ItemPtr> items;
        auto next = ours.all().begin();
        const auto addOurNewRuns = [&](std::optional<std::string_view> onlyNamed) {
            for (; next != ours.all().end() && theirRuns().match(*next).items.empty() &&
                   next->anchor == onlyNamed.value_or(next->anchor);
                 ++next) {
                mergeRun(*next, items);
            }
        };
        // Unnamed items at the very start would join whatever run came before them.
        addOurNewRuns("");
        for (const ItemRun& run : theirRuns().all()) {
            const ItemRun twin = ours.match(run);
            if (twin.items.empty()) {
                mergeRun(twin, items);
                continue;
            }
            addOurNewRuns(std::nullopt);
            mergeRun(twin, items);
            next = std::ranges::upper_bound(ours.all(), twin.start, {}, &ItemRun::start);
            addOurNewRuns(run.anchor);
        }
        addOurNewRuns(std::nullopt);

        // Starting from theirs keeps the layout of their file for when the items come out equal to theirs.
        Archive merged = *theirs_.archive(number_);
        merged.remove(0, merged.size());
        merged.insert(0, items);
        return merged;
    }

    void mergeRun(const ItemRun& ours, std::vector<ItemPtr>& items) const {
        const ItemRun base = baseRuns().match(ours);
        const ItemRun theirs = theirRuns().match(ours);
        const auto at = [&](int distance) {
            return Versions{base.at(distance), ours.at(distance), theirs.at(distance)};
        };
        const auto [common, longest] = std::minmax({countOf(base.items), countOf(ours.items), countOf(theirs.items)});

        // Past the part that all three have, taking items from both sides could leave a hole or pair the wrong ones.
        bool weChangedTail = false;
        bool theyChangedTail = false;
        for (int distance = common; distance < longest; ++distance) {
            weChangedTail = weChangedTail || !isSameItem(base.at(distance), ours.at(distance));
            theyChangedTail = theyChangedTail || !isSameItem(base.at(distance), theirs.at(distance));
        }
        Side tailWinner = weChangedTail && !theyChangedTail ? Side::Ours : Side::Theirs;
        for (int distance = 0; distance < longest; ++distance) {
            const Versions item = at(distance);
            if (distance < common) {
                const bool isOurs =
                    item.isOurChange() && (!item.isConflict() || referee_(ours.key(number_, distance)) == Side::Ours);
                items.push_back(item.of(isOurs ? Side::Ours : Side::Theirs));
            } else if (weChangedTail && theyChangedTail && !isSameItem(item.ours, item.theirs)) {
                tailWinner = pick(ours.key(number_, distance), tailWinner);
            }
        }
        const std::span<const ItemPtr> tail = (tailWinner == Side::Ours ? ours : theirs).items.subspan(common);
        items.insert(items.end(), tail.begin(), tail.end());
    }

    /// For conflicts that go to one side together: ours if we win any of them.
    Side pick(const ItemKey& key, Side soFar) const { return referee_(key) == Side::Ours ? Side::Ours : soFar; }

    const ItemRuns& baseRuns() const { return baseRuns_ ? *baseRuns_ : baseRuns_.emplace(base_.archive(number_)); }
    const ItemRuns& theirRuns() const {
        return theirRuns_ ? *theirRuns_ : theirRuns_.emplace(theirs_.archive(number_));
    }

    int number_;
    const Project& base_;
    const Project& theirs_;
    const Referee& referee_;
    mutable std::optional<ItemRuns> baseRuns_;
    mutable std::optional<ItemRuns> theirRuns_;
};

} // namespace

MergeResult mergeProjects(const Project& base, const Project& ours, const Project& theirs, Side winner) {
    MergeResult result{ours};
    const Referee referee = [&](const ItemKey& key) {
        result.conflicts.push_back(key);
        return winner;
    };
    for (int number = 0; number < archiveCount; ++number) {
        ArchiveMerge(number, base, theirs, referee).applyTo(result.project);
    }
    return result;
}

std::vector<Project> rebaseHistory(std::span<const Project> snapshots, const Project& base, const Project& ours,
                                   const Project& theirs, Side winner) {
    std::set<ItemKey> won;
    if (winner == Side::Ours) {
        const std::vector<ItemKey> conflicts = mergeProjects(base, ours, theirs, winner).conflicts;
        won.insert(conflicts.begin(), conflicts.end());
    }
    const Referee referee = [&](const ItemKey& key) { return won.contains(key) ? Side::Ours : Side::Theirs; };
    std::vector<Project> rebased(snapshots.begin(), snapshots.end());
    for (int number = 0; number < archiveCount; ++number) {
        const ArchiveMerge merge(number, base, theirs, referee);
        for (std::size_t step = 0; step < snapshots.size(); ++step) {
            if (step > 0 && snapshots[step].archive(number) == snapshots[step - 1].archive(number)) {
                rebased[step].adoptArchive(number, rebased[step - 1]);
            } else {
                merge.applyTo(rebased[step]);
            }
        }
    }
    return rebased;
}

} // namespace raptor
