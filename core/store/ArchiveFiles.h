#pragma once

#include "core/files/Files.h"
#include "core/project/Project.h"

#include <QStringList>

namespace raptor {

/// 1 for "file0001.glb", in any letter case. It may be past the archives that a Project holds.
std::optional<int> archiveNumberOf(const QString& fileName);
/// Whether the name is that of an archive that a Project holds.
bool isArchiveName(const QString& fileName);

/// For each archive, its names in the folder. Of case twins, the one that is used comes first.
std::array<QStringList, archiveCount> listArchiveFiles(const QString& folder);

/// A save and a backup hold the archives and, in the slot after them, the file of names.
inline constexpr int namesSlot = archiveCount;
inline constexpr int gameFileCount = archiveCount + 1;
inline constexpr QLatin1String namesFileName("editor-names.json");

/// In any letter case. Nothing for a file that saves leave alone.
std::optional<int> slotOfFile(const QString& fileName);
/// listArchiveFiles(), and the file of names.
std::array<QStringList, gameFileCount> listGameFiles(const QString& folder);

/// Errors name the file.
Archive readArchive(const QString& path);

/// Whether a file with these bytes has the items of `archive`.
bool holdsArchive(const Bytes& file, const Archive& archive);

/// The bytes of a game's file, or its absence.
struct FileContent {
    QString name;
    std::shared_ptr<const Bytes> data;
    /// Empty without data.
    std::string hash;

    static FileContent of(const QString& name, Bytes data);
};

using GameContent = std::array<FileContent, gameFileCount>;

} // namespace raptor
