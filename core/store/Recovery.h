#pragma once

#include "core/files/Disk.h"
#include "core/merge/UnsavedMerge.h"

#include <QDateTime>

#include <mutex>

class QLockFile;

namespace raptor {

/// One running editor's unsaved work. While this object lives, its file is not offered to anyone. The file outlives
/// the object unless it was cleared. Safe on any thread.
class RecoveryFile {
public:
    /// Touches the disk only at the first write.
    explicit RecoveryFile(const QString& directory, Disk disk = {});
    ~RecoveryFile();

    /// Replaces the file with the items and labels of `edited` that differ from `saved`; with none, clears it.
    void write(const QString& gameFolder, const Project& saved, const Project& edited);
    /// For after a save, or when the user gives the work up. It throws no Error: a file that cannot be deleted loses
    /// nothing, and the next call tries again.
    void clear();

    const QString& path() const { return path_; }

private:
    QString path_;
    Disk disk_;
    std::mutex mutex_;
    std::unique_ptr<QLockFile> lock_;
};

/// Work that an editor left behind.
struct Recovery {
    QString path;
    QString gameFolder;
    QDateTime time;
    /// itemTitle() names them.
    std::vector<ItemKey> items;
    /// Why the file cannot be read, if so. Only `path` and `time` are set then.
    std::string damage;
};

/// The files of editors that no longer run, newest first.
std::vector<Recovery> listRecoveries(const QString& directory);

/// Merges the work into `game`; Side::Ours is the recovered version. If no backup has the game that the work started
/// from, an item that has also changed since is one conflict. The file stays until it is discarded.
MergeResult loadRecovery(const Recovery& recovery, const Project& game, Side winner = Side::Ours);

void discardRecovery(const Recovery& recovery);

} // namespace raptor
