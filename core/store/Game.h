#pragma once

#include "core/files/Files.h"
#include "core/project/Project.h"

namespace raptor {

/// What the file system says about a file, to notice a change without reading it.
struct FileStamp {
    qint64 size = 0;
    qint64 modified = 0;
    qint64 touched = 0;

    static FileStamp of(const QString& path);
    bool operator==(const FileStamp&) const = default;
};

struct ArchiveFile {
    /// As the folder spells it. Empty if the game has no such archive.
    QString name;
    FileStamp stamp;
    /// Why it could not be read, naming the file. The project then lacks the archive, and it is never written over.
    std::string damage;
};

/// An entry of the file of names, with what tells its enemy type from others. Nothing of that is set for a level.
struct StoredLabel {
    LabelKey key;
    Label label;
    std::string picture;
    std::string recordHash;
    int typesInBank = 0;
};

/// The file beside the archives that holds the project's labels.
struct NamesFile {
    /// As the folder spells it. Empty, like the hash, if there is no such file.
    QString name;
    std::string hash;
    /// Entries whose type or level the game no longer has. They stay in the file.
    std::vector<StoredLabel> strays;
    /// Why it could not be read, which Game::notes says too. It is then never written over.
    std::string damage;
};

/// A game as it was on the disk when it was last read or saved. It is a value, safe to copy to any thread.
struct Game {
    /// Absolute, with symbolic links resolved.
    QString folder;
    Project project;
    std::array<ArchiveFile, archiveCount> files;
    /// What the user should hear once: which of two case twins is used, what became of an interrupted save.
    std::vector<std::string> notes;
    /// A GLB of another name, read by itself as archive 0. It cannot be saved.
    bool isLoneArchive = false;
    NamesFile names;
    /// Why the list of mods could not be read, which `notes` says too. It is then never written over.
    std::string modsDamage;

    /// Empty if the game has no such archive.
    QString pathOf(int archive) const;
    /// The error of each damaged archive.
    std::vector<std::string> damage() const;
    /// Throws the first of them.
    void requireUndamaged() const;
};

/// Opens the game of findGameFolder(), after finishing or rolling back an interrupted save. Throws, saying what the
/// path is instead, if no archive can be read.
Game openGame(const QString& path);
/// The same, but an archive of any other name is read by itself.
Game openGameOrArchive(const QString& path);
/// Reads the folder again. What did not change is shared with `game`.
Game reloadGame(const Game& game);

/// Whether the names or mods are others now, or an archive holds other items or has come or gone. It reads only those
/// archives that were touched.
bool hasChangedOutside(const Game& game);

/// Whether an archive of the game, or its whole folder, was deleted since. saveGameAs() to that folder puts it back.
bool hasLostArchives(const Game& game);

/// The game that a path leads to: its folder, any FILEnnnn.GLB or program in it, or a folder with exactly one game just
/// below it. Empty if there is none.
QString findGameFolder(const QString& path);

/// Whether the folder has a FILE0000.GLB to FILE0004.GLB, in any letter case.
bool isGameFolder(const QString& folder);

} // namespace raptor
