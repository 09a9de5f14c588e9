#pragma once

#include "core/files/Disk.h"
#include "core/store/ArchiveFiles.h"
#include "core/store/Backups.h"

namespace raptor {

inline constexpr QLatin1String backupsName("editor-backups");
inline constexpr QLatin1String originalsName("original");
inline constexpr QLatin1String savesName("saves");
inline constexpr std::string_view cannotWriteBackup = "cannot write the game's backup";

/// What a backup's `manifest.json` says. Its files have names and hashes, but no data.
struct Manifest {
    BackupKind kind = BackupKind::Save;
    QDateTime time;
    GameContent files;
};

Manifest readManifest(const QString& backupFolder);
/// The files of a backup, checked against their hashes.
GameContent readBackupContent(const QString& backupFolder);

/// Whether the folder is one of a game's backups.
bool isBackupFolder(const QString& folder);

struct PlannedBackup {
    /// Below `editor-backups`: "original" or "saves/000012".
    QString place;
    BackupKind kind = BackupKind::Save;
    GameContent files;
};

/// Writes to the `editor-backups` folder of one game. The caller holds the game's lock.
class BackupStore {
public:
    BackupStore(QString gameFolder, const Disk& disk) : gameFolder_(std::move(gameFolder)), disk_(disk) {}

    QString pathOf(const QString& place = {}) const;
    /// Whether the text could be a PlannedBackup's place.
    static bool isPlace(const QString& place);

    /// What a save from `before` to `after` has to keep, oldest first. `originals` are used if there are none yet.
    std::vector<PlannedBackup> plan(const GameContent& originals, const GameContent& before,
                                    const GameContent& after) const;
    /// The backup appears whole or not at all.
    void write(const PlannedBackup& backup) const;
    void remove(const QString& place) const;

    /// Adds to the originals the archives that have been installed or repaired since they were kept.
    void adoptNewArchives(const GameContent& found) const;
    /// Removes all but the newest `keptBackups` of each kind.
    void prune() const;
    /// Backups that were being written or removed when a save was cut off.
    QStringList leftovers() const;
    void removeEmptyFolders() const;

private:
    std::optional<Manifest> newest() const;

    QString gameFolder_;
    const Disk& disk_;
};

bool hasSameHashes(const GameContent& left, const GameContent& right);

} // namespace raptor
