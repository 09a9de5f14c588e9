#include "core/merge/Restore.h"

#include "core/base/Error.h"
#include "core/merge/Patch.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/project/ItemKind.h"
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

/// Records are known by their index, so only the last can come or go.
template <typename Record>
void restoreRecord(std::vector<Record>& records, const std::vector<Record>& backup, int index, std::string_view noun) {
    const std::string title = fmt::format("{} {}", noun, index);
    if (hasIndex(backup, index)) {
        if (index > countOf(records)) {
            throw Error(title, "the ones before it are missing too; take those back first");
        }
        records.resize(std::max(countOf(records), index + 1));
        records[index] = backup[index];
    } else if (hasIndex(records, index)) {
        if (index + 1 < countOf(records)) {
            throw Error(title, "the backup does not have it, and removing it would renumber the ones after it");
        }
        records.pop_back();
    }
}

void restoreTileRecord(Project& project, const Project& backup, int bank, int tile) {
    const TileTable* old = Bank(backup, bank).tileTable();
    if (!old) {
        throw Error(fmt::format("the backup has no tile table for bank {}", bank + 1));
    }
    editTileTable(project, bank, [&](TileTable& table) { restoreRecord(table.tiles, old->tiles, tile, "tile"); });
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

void restoreType(Project& project, const Project& backup, TypeRef type) {
    const Bank bank(backup, type.bank);
    if (!bank.library()) {
        throw Error(fmt::format("the backup has no enemy types for bank {}", type.bank + 1));
    }
    editLibrary(project, type.bank, [&](SpriteLibrary& library) {
        restoreRecord(library.types, bank.library()->types, type.type, "enemy type");
    });
}

void restoreChange(Project& project, const Project& backup, const ChangeNote& note) {
    const Project before = project;
    if (note.label) {
        project.setLabel(*note.label, backup.label(*note.label));
    } else if (note.type) {
        restoreType(project, backup, *note.type);
    } else if (const std::optional<int> bank = bankOfTileTable(note.key.anchor); bank && note.tile) {
        restoreTileRecord(project, backup, *bank, *note.tile);
    } else if (const std::optional<ItemId> id = findItem(project, note.key);
               id && findItem(backup, note.key) && kindOf(project, *id) == ItemKind::CutsceneFrame) {
        // Each frame holds only what differs from the one before, so they come back together.
        for (const ItemChange& change : diffProjects(project, backup)) {
            if (change.key.anchor == note.key.anchor && change.before && change.after) {
                project.replace(*change.beforeId, change.after);
            }
        }
    } else {
        restoreItem(project, backup, note.key);
    }
    // A type or a level comes and goes with its label.
    for (const auto& [key, label] : backup.labels()) {
        if (!hasOwner(before, key)) {
            project.setLabel(key, label);
        }
    }
    dropOwnerlessLabels(project);
}

} // namespace raptor
