#include "core/project/Diff.h"

#include <algorithm>

namespace raptor {
namespace {

ItemChange changeAt(int number, const ItemRun& old, const ItemRun& now, int distance) {
    const auto idIn = [&](const ItemRun& run) {
        return run.at(distance) ? std::optional(ItemId{number, run.start + distance}) : std::nullopt;
    };
    return {now.key(number, distance), old.at(distance), now.at(distance), idIn(old), idIn(now)};
}

/// The run that starts at this index, with its occurrence still to be found. No items at the archive's end.
ItemRun runAt(const Archive& archive, int start) {
    const std::span<const ItemPtr> rest = std::span(archive.items()).subspan(start);
    if (rest.empty()) {
        return {};
    }
    const auto end = std::find_if(rest.begin() + 1, rest.end(), [](const ItemPtr& it) { return !it->name().empty(); });
    return {rest.front()->name(), 0, start, {rest.begin(), end}};
}

bool isUnnamed(const Archive& archive, int index) {
    return index < archive.size() && archive.item(index)->name().empty();
}

/// Archive::find() knows no name that is blank or starts with a space.
bool isNewTo(const Archive& archive, const ItemRun& run) {
    return !run.anchor.empty() && !run.anchor.starts_with(' ') && !archive.find(run.anchor);
}

/// The usual case, in which a few runs have changed, come or gone and the rest are in order. It passes over shared
/// items without looking at them. Nothing for any other case.
std::optional<std::vector<ItemChange>> diffInStep(int number, const Project& before, const Project& after) {
    // Each costs a keyOf(), so for more it is cheaper to cut both archives into runs.
    constexpr int fewRuns = 8;
    const Archive& oldArchive = *before.archive(number);
    const Archive& newArchive = *after.archive(number);
    std::vector<ItemChange> changes;
    std::vector<ItemChange> removals;
    for (int oldAt = 0, newAt = 0, runs = 0; runs <= fewRuns; ++runs) {
        const auto oldRest = std::span(oldArchive.items()).subspan(oldAt);
        const auto newRest = std::span(newArchive.items()).subspan(newAt);
        auto same = static_cast<int>(std::ranges::mismatch(oldRest, newRest, isSameItem).in1 - oldRest.begin());
        while (same > 0 && (isUnnamed(oldArchive, oldAt + same) || isUnnamed(newArchive, newAt + same))) {
            --same;
        }
        ItemRun old = runAt(oldArchive, oldAt += same);
        ItemRun now = runAt(newArchive, newAt += same);
        if (old.items.empty() && now.items.empty()) {
            std::ranges::move(removals, std::back_inserter(changes));
            return changes;
        }
        if (isNewTo(oldArchive, now)) {
            old = {now.anchor};
        } else if (isNewTo(newArchive, old)) {
            now = {old.anchor};
        } else if (old.items.empty() || now.items.empty() || old.anchor != now.anchor) {
            break;
        }
        now.occurrence =
            (now.items.empty() ? keyOf(before, {number, oldAt}) : keyOf(after, {number, newAt})).occurrence;
        for (int distance = 0; distance < std::max(countOf(old.items), countOf(now.items)); ++distance) {
            if (!isSameItem(old.at(distance), now.at(distance))) {
                (distance < countOf(now.items) ? changes : removals).push_back(changeAt(number, old, now, distance));
            }
        }
        oldAt += countOf(old.items);
        newAt += countOf(now.items);
    }
    return std::nullopt;
}

void diffByKey(int number, const ItemRuns& before, const ItemRuns& after, std::vector<ItemChange>& changes) {
    int lastStart = -1;
    for (const ItemRun& now : after.all()) {
        const ItemRun old = before.match(now);
        const bool isMoved = !old.items.empty() && old.start < lastStart;
        lastStart = old.items.empty() ? lastStart : std::max(lastStart, old.start);
        for (int distance = 0; distance < countOf(now.items); ++distance) {
            if (isMoved || !isSameItem(old.at(distance), now.items[distance])) {
                changes.push_back(changeAt(number, old, now, distance));
                changes.back().isMoved = isMoved && old.at(distance);
            }
        }
    }
    for (const ItemRun& old : before.all()) {
        const ItemRun now = after.match(old);
        for (int distance = countOf(now.items); distance < countOf(old.items); ++distance) {
            changes.push_back(changeAt(number, old, now, distance));
        }
    }
}

} // namespace

std::vector<ItemChange> diffProjects(const Project& before, const Project& after) {
    std::vector<ItemChange> changes;
    for (int number = 0; number < archiveCount; ++number) {
        const Archive* old = before.archive(number);
        const Archive* now = after.archive(number);
        if (old == now) {
            continue;
        }
        if (auto few = old && now ? diffInStep(number, before, after) : std::nullopt) {
            std::ranges::move(*few, std::back_inserter(changes));
        } else {
            diffByKey(number, ItemRuns(old), ItemRuns(now), changes);
        }
    }
    return changes;
}

void shareEqualItems(Project& project, const Project& other) {
    for (int number = 0; number < archiveCount; ++number) {
        const Archive* mine = project.archive(number);
        const Archive* theirs = other.archive(number);
        if (!mine || !theirs || mine == theirs) {
            continue;
        }
        // An archive remembers its file's layout, so it is shared whole only if that is the same too.
        if (*mine == *theirs && std::ranges::equal(mine->sourceBytes(), theirs->sourceBytes())) {
            project.adoptArchive(number, other);
            continue;
        }
        Archive shared = *mine;
        const ItemRuns myRuns(mine);
        const ItemRuns theirRuns(theirs);
        for (const ItemRun& run : myRuns.all()) {
            const ItemRun twin = theirRuns.match(run);
            for (int distance = 0; distance < countOf(run.items); ++distance) {
                if (isSameItem(run.items[distance], twin.at(distance))) {
                    shared.replace(run.start + distance, twin.items[distance]);
                }
            }
        }
        project.setArchive(number, std::move(shared));
    }
}

} // namespace raptor
