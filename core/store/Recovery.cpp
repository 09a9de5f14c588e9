#include "core/store/Recovery.h"

#include "core/base/Limits.h"
#include "core/merge/ChangeNotes.h"
#include "core/project/Labels.h"
#include "core/store/Backups.h"
#include "core/store/RecoveryFormat.h"
#include "core/store/StoredMods.h"
#include "core/store/StoredNames.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

#include <algorithm>
#include <set>

namespace raptor {
namespace {

constexpr QLatin1String extension(".recovery");
constexpr std::size_t recoveryBytes = archiveCount * limits::archiveBytes;

QString lockPath(const QString& path) {
    return path + ".lock";
}

UnsavedWork readWork(const QString& path) {
    const Bytes data = readFileBytes(path, recoveryBytes);
    return withinFile(path, [&] { return decodeUnsavedWork(data); });
}

std::vector<StoredLabel> entriesIn(const Bytes& names) {
    return names.empty() ? std::vector<StoredLabel>() : within("its names", [&] { return decodeNames(names); });
}

/// The libraries and maps with a changed label.
std::set<std::string> renamedItems(const UnsavedWork& work) {
    const auto labelled = [](const Bytes& names) {
        Labels labels;
        for (StoredLabel& entry : entriesIn(names)) {
            labels[entry.key] = std::move(entry.label);
        }
        Project project;
        project.setLabels(std::move(labels));
        return project;
    };
    std::set<std::string> items;
    for (const LabelKey& key : diffLabels(labelled(work.savedNames), labelled(work.editedNames))) {
        items.insert(itemNameOf(key));
    }
    return items;
}

Recovery summarise(const QString& path) {
    Recovery recovery{.path = path, .time = QFileInfo(path).lastModified()};
    try {
        const UnsavedWork work = readWork(path);
        recovery.gameFolder = toQString(work.gameFolder);
        recovery.time = QDateTime::fromMSecsSinceEpoch(work.time);
        std::ranges::transform(work.patches, std::back_inserter(recovery.items), &ItemPatch::key);
        for (const std::string& item : withinFile(path, [&] { return renamedItems(work); })) {
            if (std::ranges::count(recovery.items, item, &ItemKey::anchor) == 0) {
                recovery.items.push_back({.anchor = item});
            }
        }
        if (work.hasMods() && recovery.items.empty()) {
            recovery.items.push_back({.anchor = modsFileName.data()});
        }
    } catch (const Error& error) {
        recovery.damage = error.what();
    }
    return recovery;
}

/// Looks up many keys in one project.
class ItemsByKey {
public:
    explicit ItemsByKey(const Project& project) {
        for (int number = 0; number < archiveCount; ++number) {
            runs_.emplace_back(project.archive(number));
        }
    }

    ItemPtr operator[](const ItemKey& key) const { return runs_[key.archive].item(key); }

private:
    std::vector<ItemRuns> runs_;
};

/// Drops each removal that would renumber an item after it, and returns their keys.
std::set<ItemKey> dropRenumbering(std::vector<ItemPatch>& patches, const ItemsByKey& found) {
    std::set<ItemKey> removed;
    std::set<ItemKey> dropped;
    for (auto patch = patches.rbegin(); patch != patches.rend(); ++patch) {
        if (!patch->item) {
            ItemKey next = patch->key;
            ++next.distance;
            (found[next] && !removed.contains(next) ? dropped : removed).insert(patch->key);
        }
    }
    std::erase_if(patches, [&](const ItemPatch& patch) { return dropped.contains(patch.key); });
    return dropped;
}

bool isBaseOf(const UnsavedWork& work, const Project& game) {
    const ItemsByKey found(game);
    return std::ranges::equal(work.patches, work.replaced, {},
                              [&](const ItemPatch& patch) { return fingerprintOf(found[patch.key]); });
}

/// The file has only fingerprints of the game that the work started from, but a backup may be that game.
std::optional<Project> findBase(const UnsavedWork& work, const Project& game) {
    if (isBaseOf(work, game)) {
        return game;
    }
    for (const Backup& backup : listBackups(toQString(work.gameFolder))) {
        try {
            if (Project old = loadBackup(backup); isBaseOf(work, old)) {
                return old;
            }
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

/// Stands in for a base that is lost: `game`, with something that merges with nothing where it has changed since.
Project guessBase(const UnsavedWork& work, Project game) {
    const ItemsByKey found(game);
    std::vector<ItemPatch> unknown;
    for (int index = 0; index < countOf(work.patches); ++index) {
        ItemPatch patch = work.patches[index];
        const ItemPtr present = found[patch.key];
        if (fingerprintOf(present) != work.replaced[index] && !isSameItem(present, patch.item)) {
            const ItemLabel label{(present ? present : patch.item)->label().name, ~0U};
            patch.item = std::make_shared<const Item>(label, nullptr, ByteView(), Item::Value(), "");
            unknown.push_back(std::move(patch));
        }
    }
    applyPatches(game, unknown);
    return game;
}

} // namespace

RecoveryFile::RecoveryFile(const QString& directory, Disk disk)
    : path_(QDir(directory).absoluteFilePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + extension)),
      disk_(std::move(disk)) {}

RecoveryFile::~RecoveryFile() = default;

void RecoveryFile::write(const QString& gameFolder, const Project& saved, const Project& edited) {
    const std::vector<ItemChange> changes = diffProjects(saved, edited);
    if (changes.empty() && saved.labels() == edited.labels() && saved.mods() == edited.mods()) {
        clear();
        return;
    }
    UnsavedWork work{gameFolder.toStdString(), QDateTime::currentMSecsSinceEpoch(), makePatches(changes, edited)};
    for (const ItemChange& change : changes) {
        work.replaced.push_back(fingerprintOf(change.before));
    }
    work.savedNames = encodeNames(saved);
    work.editedNames = encodeNames(edited);
    if (saved.mods() != edited.mods()) {
        work.savedMods = encodeMods(saved.mods());
        work.editedMods = encodeMods(edited.mods());
    }
    const Bytes data = encodeUnsavedWork(work);

    const std::scoped_lock guard(mutex_);
    const QString directory = QFileInfo(path_).path();
    createFolder(directory);
    if (!lock_ || !isPresent(lockPath(path_))) {
        lock_.reset();
        auto lock = std::make_unique<QLockFile>(lockPath(path_));
        if (!lock->tryLock(std::chrono::seconds(1))) {
            throw whyUnwritable(directory);
        }
        lock_ = std::move(lock);
    }
    onBehalfOf(directory, cannotWriteFolder, [&] { disk_.writeWhole(path_, data); });
    disk_.flushFolder(directory);
}

void RecoveryFile::clear() {
    const std::scoped_lock guard(mutex_);
    try {
        disk_.remove(path_);
        lock_.reset();
    } catch (const Error&) {
        // The lock stays, so that no other editor offers the file meanwhile.
    }
}

std::vector<Recovery> listRecoveries(const QString& directory) {
    const QDir folder(directory);
    std::set<QString> paths;
    for (const QString& name : folder.entryList({'*' + extension + '*'}, QDir::Files)) {
        paths.insert(folder.absoluteFilePath(name.left(name.indexOf(extension) + extension.size())));
    }
    std::vector<Recovery> recoveries;
    for (const QString& path : paths) {
        // Qt takes over the lock of a process that has ended, and the system guards that of one that has not.
        QLockFile lock(lockPath(path));
        if (!lock.tryLock(0) && lock.error() == QLockFile::LockFailedError) {
            continue;
        }
        QFile::remove(partialPath(path));
        if (isPresent(path)) {
            recoveries.push_back(summarise(path));
        }
    }
    std::ranges::stable_sort(recoveries, std::greater{}, &Recovery::time);
    return recoveries;
}

MergeResult loadRecovery(const Recovery& recovery, const Project& game, Side winner) {
    UnsavedWork work = readWork(recovery.path);
    return withinFile(recovery.path, [&] {
        const std::optional<Project> known = findBase(work, game);
        Project base = known ? *known : guessBase(work, game);
        std::set<ItemKey> misplaced = dropRenumbering(work.patches, ItemsByKey(base));
        Project ours = base;
        applyPatches(ours, work.patches);
        const ItemsByKey placed(ours);
        for (const ItemPatch& patch : work.patches) {
            if (!isSameItem(placed[patch.key], patch.item)) {
                misplaced.insert(patch.key);
            }
        }
        PlacedLabels names;
        if (work.hasNames()) {
            base.setLabels(placeLabels(entriesIn(work.savedNames), base).labels);
            names = placeLabels(entriesIn(work.editedNames), ours);
            ours.setLabels(names.labels);
        }
        if (work.hasMods()) {
            base.setMods(within("its mods", [&] { return decodeMods(work.savedMods); }));
            ours.setMods(within("its mods", [&] { return decodeMods(work.editedMods); }));
        }
        MergeResult result = mergeProjects(base, ours, game, winner);
        for (const StoredLabel& stray : names.strays) {
            result.conflicts.push_back(
                {"",
                 {.anchor = itemNameOf(stray.key)},
                 labelTitle(stray.key, stray.label) + ": it is gone or replaced, so its name is left out"});
        }
        for (const ItemKey& key : misplaced) {
            result.conflicts.push_back({"", key, itemTitle(key) + ": items next to it have come or gone since"});
        }
        return result;
    });
}

void discardRecovery(const Recovery& recovery) {
    Disk().remove(recovery.path);
}

} // namespace raptor
