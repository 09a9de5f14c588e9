#include "core/merge/Restore.h"

#include "core/base/Error.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/Patch.h"
#include "core/project/Labels.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

bool hasFollowers(const Project& project, const ItemKey& key) {
    return findItem(project, {key.archive, key.anchor, key.occurrence, key.distance + 1}) ||
           (key.distance == 0 && findItem(project, {key.archive, key.anchor, key.occurrence + 1, 0}));
}

bool hasLeader(const Project& project, const ItemKey& key) {
    if (key.distance > 0) {
        return findItem(project, {key.archive, key.anchor, key.occurrence, key.distance - 1}).has_value();
    }
    return key.occurrence == 0 || findItem(project, {key.archive, key.anchor, key.occurrence - 1, 0});
}

} // namespace

void restoreGame(Project& project, const Project& backup) {
    Project restored = backup;
    shareEqualItems(restored, project);
    for (int number = 0; number < archiveCount; ++number) {
        if (restored.archive(number)) {
            project.adoptArchive(number, restored);
        }
    }
    Labels labels = backup.labels();
    for (const auto& [key, label] : project.labels()) {
        if (!hasOwner(backup, key)) {
            labels[key] = label;
        }
    }
    project.setLabels(std::move(labels));
    project.setMods(backup.mods());
    dropOwnerlessLabels(project);
}

void restoreItem(Project& project, const Project& backup, const ItemKey& key) {
    const std::vector<ItemChange> changes = diffProjects(project, backup);
    const auto change = std::ranges::find(changes, key, &ItemChange::key);
    if (change == changes.end()) {
        return;
    }
    if (change->before && change->after && !change->isMoved) {
        project.replace(*change->beforeId, change->after);
        return;
    }
    if (!project.archive(key.archive)) {
        throw Error(itemTitle(key), fmt::format("this game has no {}", archiveFileName(key.archive)));
    }
    if (!change->after && hasFollowers(project, key)) {
        throw Error(itemTitle(key), "removing it would renumber the items after it; take those back first");
    }
    if (!change->before && !hasLeader(project, key)) {
        throw Error(itemTitle(key), "the items before it are missing too; take those back first");
    }
    applyPatches(project, makePatches({&*change, 1}, backup));
}

void restoreItem(Project& project, const Project& backup, std::string_view name) {
    const std::optional<ItemId> id = backup.locate(name);
    if (!id) {
        throw Error(name, "the backup has no such item");
    }
    if (const std::optional<ItemId> present = project.locate(name)) {
        if (!isSameItem(project.sharedItem(*present), backup.sharedItem(*id))) {
            project.replace(*present, backup.sharedItem(*id));
        }
        return;
    }
    restoreItem(project, backup, keyOf(backup, *id));
}

} // namespace raptor
