#pragma once

#include "core/store/Game.h"

#include <QDateTime>

namespace raptor {

/// How many backups are kept of each kind but the originals, which stay for good.
inline constexpr int keptBackups = 10;

enum class BackupKind : std::uint8_t {
    /// The game before its first save.
    Original,
    /// The game as a save left it.
    Save,
    /// The game as a save found it, after another program had changed it.
    Outside,
};

struct Backup {
    /// Holds every archive of the game.
    QString folder;
    BackupKind kind = BackupKind::Save;
    QDateTime time;
};

/// Newest first, so the originals come last.
std::vector<Backup> listBackups(const QString& gameFolder);

/// Throws if a file does not match its recorded hash. Restore.h puts all or part of the result back.
Project loadBackup(const Backup& backup);

/// The base for mods and for "what changed": the originals, or the game itself if it was never saved.
Project loadOriginals(const Game& game);

} // namespace raptor
