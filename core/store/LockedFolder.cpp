#include "core/store/LockedFolder.h"

#include "core/base/Limits.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <chrono>

namespace raptor {
namespace {

using namespace std::chrono_literals;

constexpr QLatin1String lockName(".raptor-save.lock");
constexpr QLatin1String journalName(".raptor-save.json");
constexpr auto lockWait = 15s;
/// For a lock that does not say whose it is. The system guards a living owner's lock at any age.
constexpr auto lockStaleAfter = 5s;

QString oldPath(const QString& path) {
    return path + ".raptor-old";
}

QString journalPath(const QString& folder) {
    return folder + '/' + journalName;
}

QString followLinks(const QString& path) {
    const QString target = QFileInfo(path).canonicalFilePath();
    return target.isEmpty() ? path : target;
}

std::string hashOfFile(const QString& path) {
    return isPresent(path) ? sha256Of(readFileBytes(path, limits::archiveBytes)) : std::string();
}

QStringList leftoversIn(const QString& folder) {
    QStringList paths = BackupStore(folder, Disk()).leftovers();
    QStringList candidates{partialPath(journalPath(folder))};
    for (const QString& name : QDir(folder).entryList({partialPath("*"), oldPath("*")}, QDir::Files | QDir::System)) {
        candidates.append(folder + '/' + name);
    }
    for (const QStringList& twins : listGameFiles(folder)) {
        for (const QString& name : twins) {
            const QString path = followLinks(folder + '/' + name);
            candidates << partialPath(path) << oldPath(path);
        }
    }
    std::ranges::copy_if(candidates, std::back_inserter(paths), isPresent);
    return paths;
}

void refuseSharedFiles(const QString& folder, const GameContent& content) {
    QStringList seen;
    for (const FileContent& file : content) {
        if (file.data) {
            const QString path = followLinks(folder + '/' + file.name);
            if (seen.contains(path)) {
                throw fileError(folder + '/' + file.name, "it is a link to the same file as another archive");
            }
            seen.append(path);
        }
    }
}

} // namespace

LockedFolder::LockedFolder(const QString& folder, const Disk& disk)
    : folder_(folder), disk_(disk), backups_(folder, disk), lock_(folder + '/' + lockName) {
    lock_.setStaleLockTime(lockStaleAfter);
    if (!lock_.tryLock(lockWait)) {
        if (lock_.error() == QLockFile::LockFailedError) {
            throw fileError(folder, "another program is still saving this game");
        }
        throw whyUnwritable(folder);
    }
    settle();
}

bool LockedFolder::isUnsettled(const QString& folder) {
    return isPresent(folder + '/' + lockName) || hasJournal(folder) || !leftoversIn(folder).isEmpty();
}

bool LockedFolder::hasJournal(const QString& folder) {
    return isPresent(journalPath(folder));
}

bool LockedFolder::isTemporary(const QString& fileName) {
    return fileName.startsWith(lockName) || fileName == journalName || fileName.endsWith(partialPath("")) ||
           fileName.endsWith(oldPath(""));
}

void LockedFolder::replace(const GameContent& before, const GameContent& after,
                           const std::vector<PlannedBackup>& backups, const std::function<void()>& lastCheck) const {
    refuseSharedFiles(folder_, after);
    Journal journal;
    std::vector<int> changed;
    for (int number = 0; number < gameFileCount; ++number) {
        if (before[number].hash != after[number].hash) {
            changed.push_back(number);
            const QString& name = (after[number].data ? after : before)[number].name;
            journal.files.push_back({name, before[number].hash, after[number].hash});
        }
    }
    std::ranges::transform(backups, std::back_inserter(journal.backups), &PlannedBackup::place);

    try {
        onBehalfOf(folder_, cannotWriteFolder, [&] { disk_.writeWhole(journalPath(folder_), journal.encode()); });
        disk_.flushFolder(folder_);
        for (const PlannedBackup& backup : backups) {
            onBehalfOf(folder_, cannotWriteBackup, [&] { backups_.write(backup); });
        }
        for (const int number : changed) {
            onBehalfOf(folder_ + '/' + after[number].name, cannotWriteFile,
                       [&] { stage(before[number], after[number]); });
        }
        lastCheck();
        std::ranges::for_each(journal.files, [this](const Journal::File& file) { putInPlace(file); });
        close(journal);
    } catch (...) {
        try {
            rollBack(journal);
        } catch (const Error&) {
            // The journal stays for the next open or save, and the first error is the one to report.
        }
        throw;
    }
    try {
        backups_.prune();
        sweep();
    } catch (const Error&) {
        // The save is complete. The next one tidies up.
    }
}

void LockedFolder::settle() {
    if (hasJournal(folder_)) {
        const Journal journal = Journal::read(journalPath(folder_));
        if (canFinish(journal)) {
            for (const Journal::File& file : journal.files) {
                if (hashOfFile(pathOf(file)) != file.after) {
                    putInPlace(file);
                }
            }
            close(journal);
            outcome_ = "The last save was interrupted, and has now been finished.";
        } else {
            rollBack(journal);
            outcome_ = "The last save was interrupted, and has been rolled back.";
        }
    }
    sweep();
}

void LockedFolder::stage(const FileContent& before, const FileContent& after) const {
    if (!after.data) {
        return;
    }
    const QString path = followLinks(folder_ + '/' + after.name);
    // With the old file at hand, rolling back needs no free space.
    if (before.data && !disk_.link(path, oldPath(path))) {
        disk_.write(oldPath(path), *before.data, {.model = path});
    }
    disk_.write(partialPath(path), *after.data, {.model = before.data ? path : QString()});
    disk_.flushFolder(QFileInfo(path).path());
}

bool LockedFolder::canFinish(const Journal& journal) const {
    const auto isReady = [this](const Journal::File& file) {
        const std::string now = hashOfFile(pathOf(file));
        return now == file.after || (now == file.before && hashOfFile(partialPath(pathOf(file))) == file.after);
    };
    const auto isKept = [this](const QString& place) { return isGameFolder(backups_.pathOf(place)); };
    return std::ranges::all_of(journal.backups, isKept) && std::ranges::all_of(journal.files, isReady);
}

void LockedFolder::putInPlace(const Journal::File& file) const {
    const QString path = pathOf(file);
    if (file.after.empty()) {
        onBehalfOf(path, "cannot remove the file", [&] { disk_.rename(path, oldPath(path)); });
    } else {
        disk_.rename(partialPath(path), path);
    }
}

void LockedFolder::rollBack(const Journal& journal) const {
    bool isAsBefore = true;
    for (const Journal::File& file : journal.files) {
        const QString path = pathOf(file);
        const bool wasNeverReplaced = isPresent(partialPath(path));
        const std::string now = wasNeverReplaced ? file.before : hashOfFile(path);
        if (now == file.after && file.before.empty()) {
            disk_.remove(path);
        } else if (now == file.after && isPresent(oldPath(path))) {
            disk_.rename(oldPath(path), path);
        } else if (now != file.before) {
            // Someone has changed it since. That stays, and so do the backups, which may be all that is left of it.
            isAsBefore = false;
        }
    }
    if (isAsBefore) {
        std::ranges::for_each(journal.backups, [this](const QString& place) { backups_.remove(place); });
    }
    close(journal);
    sweep();
}

void LockedFolder::close(const Journal& journal) const {
    for (const Journal::File& file : journal.files) {
        disk_.flushFolder(QFileInfo(pathOf(file)).path());
    }
    onBehalfOf(folder_, "cannot finish the save", [&] { disk_.remove(journalPath(folder_)); });
}

void LockedFolder::sweep() const {
    const QStringList leftovers = leftoversIn(folder_);
    if (!leftovers.isEmpty()) {
        // The journal must be gone for good before the files that it counts on.
        disk_.flushFolder(folder_);
    }
    for (const QString& path : leftovers) {
        onBehalfOf(folder_, "cannot remove a file that the last save left", [&] { disk_.remove(path); });
    }
    backups_.removeEmptyFolders();
}

QString LockedFolder::pathOf(const Journal::File& file) const {
    const QString path = folder_ + '/' + file.name;
    // Removing an archive that is a link takes away only the link.
    return file.after.empty() ? path : followLinks(path);
}

} // namespace raptor
