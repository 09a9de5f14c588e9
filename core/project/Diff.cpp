#include "core/project/Diff.h"

#include <algorithm>

namespace raptor {
namespace {

/// Few changes are the rule, and keyOf() is cheaper for them than cutting both archives into runs.
constexpr int fewChanges = 8;

bool diffInPlace(int number, const Project& before, const Project& after, std::vector<ItemChange>& changes) {
    const Archive* old = before.archive(number);
    const Archive* now = after.archive(number);
    if (!old || !now || !hasSameLayout(*old, *now)) {
        return false;
    }
    std::vector<ItemId> ids;
    for (int index = 0; index < now->size(); ++index) {
        if (!isSameItem(old->items()[index], now->items()[index])) {
            ids.push_back({number, index});
        }
    }
    if (countOf(ids) > fewChanges) {
        return false;
    }
    for (const ItemId id : ids) {
        changes.push_back({keyOf(after, id), before.sharedItem(id), after.sharedItem(id), id, id});
    }
    return true;
}

ItemChange changeAt(int number, const ItemRun& old, const ItemRun& now, int distance) {
    const auto idIn = [&](const ItemRun& run) {
        return run.at(distance) ? std::optional(ItemId{number, run.start + distance}) : std::nullopt;
    };
    return {now.key(number, distance), old.at(distance), now.at(distance), idIn(old), idIn(now)};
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
        if (before.archive(number) != after.archive(number) && !diffInPlace(number, before, after, changes)) {
            diffByKey(number, ItemRuns(before.archive(number)), ItemRuns(after.archive(number)), changes);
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
