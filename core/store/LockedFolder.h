#pragma once

#include "core/store/BackupStore.h"
#include "core/store/Journal.h"

#include <QLockFile>

namespace raptor {

/// A game folder that no other editor or tool is saving to, and the only way to replace its archives.
///
/// A save writes its journal, its backups, and beside each archive the new file and a second name for the old one.
/// Only then does it rename the new files over the archives. Removing the journal completes it.
class LockedFolder {
public:
    /// Waits a while for another save, then finishes or rolls back an interrupted one.
    LockedFolder(const QString& folder, const Disk& disk);

    /// Whether a save is running in the folder, or has left anything there.
    static bool isUnsettled(const QString& folder);
    static bool hasJournal(const QString& folder);
    /// Whether this is the name of a file that exists only during a save.
    static bool isTemporary(const QString& fileName);

    /// What became of an interrupted save. Empty if there was none.
    const std::string& outcome() const { return outcome_; }
    const BackupStore& backups() const { return backups_; }

    /// Goes from `before` to `after` and adds the backups, or throws and does neither. `lastCheck` runs just before
    /// the first archive is replaced.
    void replace(const GameContent& before, const GameContent& after, const std::vector<PlannedBackup>& backups,
                 const std::function<void()>& lastCheck) const;

private:
    void settle();
    void stage(const FileContent& before, const FileContent& after) const;
    bool canFinish(const Journal& journal) const;
    void putInPlace(const Journal::File& file) const;
    void rollBack(const Journal& journal) const;
    void close(const Journal& journal) const;
    void sweep() const;
    QString pathOf(const Journal::File& file) const;

    QString folder_;
    const Disk& disk_;
    BackupStore backups_;
    QLockFile lock_;
    std::string outcome_;
};

} // namespace raptor
