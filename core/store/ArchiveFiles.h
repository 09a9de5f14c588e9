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

/// A save and a backup hold the archives and, in the slots after them, the file of names and the list of mods.
inline constexpr int namesSlot = archiveCount;
inline constexpr int modsSlot = archiveCount + 1;
inline constexpr int gameFileCount = archiveCount + 2;
inline constexpr QLatin1String namesFileName("editor-names.json");
inline constexpr QLatin1String modsFileName("editor-mods.json");

/// In any letter case. Nothing for a file that saves leave alone.
std::optional<int> slotOfFile(const QString& fileName);
/// listArchiveFiles(), and the two files after them.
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
