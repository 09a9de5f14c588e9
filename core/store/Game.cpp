#include "core/store/Game.h"

#include "core/base/Limits.h"
#include "core/files/FileSigns.h"
#include "core/project/Diff.h"
#include "core/store/LockedFolder.h"
#include "core/store/StoredMods.h"
#include "core/store/StoredNames.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

/// FAT keeps times to two seconds, so within them an equal stamp proves nothing.
constexpr qint64 stampResolutionMs = 2000;
constexpr int readAttempts = 5;

Game readFolder(const QString& folder) {
    Game game{folder};
    const auto names = listArchiveFiles(folder);
    for (int number = 0; number < archiveCount; ++number) {
        if (names[number].isEmpty()) {
            continue;
        }
        ArchiveFile& file = game.files[number];
        file.name = names[number].front();
        file.stamp = FileStamp::of(game.pathOf(number));
        if (names[number].size() > 1) {
            game.notes.push_back(fmt::format("{} differ only in letter case. {} is used.",
                                             names[number].join(" and ").toStdString(), file.name.toStdString()));
        }
        try {
            game.project.setArchive(number, readArchive(game.pathOf(number)));
        } catch (const Error& error) {
            file.damage = error.what();
        }
    }
    FoundNames found = readNames(folder, game.project);
    game.names = std::move(found.file);
    game.project.setLabels(std::move(found.labels));
    std::ranges::move(found.notes, std::back_inserter(game.notes));
    FoundMods mods = readMods(folder);
    game.project.setMods(std::move(mods.mods));
    game.modsDamage = mods.damage;
    if (!mods.damage.empty()) {
        game.notes.push_back(mods.damage + "; its mods are not listed, and it is never written over");
    }
    return game;
}

Game readUnsettledFolder(const QString& folder) {
    const Disk disk;
    std::optional<LockedFolder> lock;
    std::string note;
    try {
        note = lock.emplace(folder, disk).outcome();
    } catch (const Error& error) {
        if (LockedFolder::hasJournal(folder)) {
            note =
                fmt::format("The last save is incomplete, so the archives may not belong together: {}", error.what());
        }
    }
    Game game = readFolder(folder);
    if (!note.empty()) {
        game.notes.push_back(note);
    }
    return game;
}

bool hasSameStamp(const Game& game, int number) {
    return game.files[number].name.isEmpty() || FileStamp::of(game.pathOf(number)) == game.files[number].stamp;
}

/// Takes the lock only where a save is under way or was cut off, so that opening writes nothing as a rule.
Game readBetweenSaves(const QString& folder) {
    for (int attempt = 0; attempt < readAttempts && !LockedFolder::isUnsettled(folder); ++attempt) {
        Game game = readFolder(folder);
        bool isWhole = !LockedFolder::hasJournal(folder);
        for (int number = 0; number < archiveCount; ++number) {
            isWhole = isWhole && hasSameStamp(game, number);
        }
        if (isWhole) {
            return game;
        }
    }
    return readUnsettledFolder(folder);
}

Game openFolder(const QString& path) {
    if (!isPresent(path)) {
        throw fileError(path, "there is no such file or folder");
    }
    const QString folder = QFileInfo(path).canonicalFilePath();
    Game game = readBetweenSaves(folder);
    if (std::ranges::all_of(game.files,
                            [](const ArchiveFile& file) { return file.name.isEmpty() || !file.damage.empty(); })) {
        game.requireUndamaged();
        throw fileError(folder, QFileInfo(folder).isReadable()
                                    ? "this is not a game folder: it has none of FILE0000.GLB to FILE0004.GLB"
                                    : "cannot read the folder");
    }
    return game;
}

/// Where the search for a game starts. Empty for a file that is no part of a game.
QString startingFolder(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        return path;
    }
    // An archive that is a link belongs to the folder of the link.
    return isPresent(path) && (archiveNumberOf(info.fileName()) || isProgramFile(path)) ? info.path() : QString();
}

/// The folder if it holds a game, else those just below it that do.
QStringList gameFoldersAt(const QString& folder) {
    // A save that was cut off may have put no archive in place yet.
    if (isGameFolder(folder) || LockedFolder::hasJournal(folder)) {
        return {QFileInfo(folder).canonicalFilePath()};
    }
    QStringList games;
    for (const QFileInfo& below : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (isGameFolder(below.filePath())) {
            games.append(below.canonicalFilePath());
        }
    }
    games.removeDuplicates();
    return games;
}

Game readLoneArchive(const QFileInfo& file) {
    requireUnpacked(file.filePath());
    Game game{.folder = file.absolutePath(), .isLoneArchive = true};
    game.files[0] = {file.fileName(), FileStamp::of(file.filePath())};
    game.project.setArchive(0, readArchive(file.filePath()));
    return game;
}

/// Piece by piece, to spare the memory of a second copy.
bool holdsBytes(const QString& path, ByteView bytes) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QFile::ReadOnly) || std::cmp_not_equal(file.size(), bytes.size())) {
        return false;
    }
    while (!bytes.empty()) {
        const QByteArray piece = file.read(std::min<qint64>(1 << 16, std::ssize(bytes)));
        if (piece.isEmpty() || QByteArrayView(bytes.data(), piece.size()) != piece) {
            return false;
        }
        bytes = bytes.subspan(piece.size());
    }
    return true;
}

bool stillHolds(const Game& game, int number) {
    const Archive* archive = game.project.archive(number);
    try {
        if (archive) {
            return (archive->isAsDecoded() && holdsBytes(game.pathOf(number), archive->sourceBytes())) ||
                   holdsArchive(readFileBytes(game.pathOf(number), limits::archiveBytes), *archive);
        }
        readArchive(game.pathOf(number));
        return false;
    } catch (const Error&) {
        return !archive;
    }
}

} // namespace

FileStamp FileStamp::of(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        return {};
    }
    const auto timeOf = [&](QFile::FileTime time) { return info.fileTime(time).toMSecsSinceEpoch(); };
    return {info.size(), timeOf(QFile::FileModificationTime), timeOf(QFile::FileMetadataChangeTime)};
}

QString Game::pathOf(int archive) const {
    return hasIndex(files, archive) && !files[archive].name.isEmpty() ? folder + '/' + files[archive].name : QString();
}

std::vector<std::string> Game::damage() const {
    std::vector<std::string> errors;
    for (const ArchiveFile& file : files) {
        if (!file.damage.empty()) {
            errors.push_back(file.damage);
        }
    }
    return errors;
}

void Game::requireUndamaged() const {
    if (const std::vector<std::string> errors = damage(); !errors.empty()) {
        throw Error(errors.front());
    }
}

Game openGame(const QString& path) {
    if (!isPresent(path)) {
        throw fileError(path, "there is no such file or folder");
    }
    const QString folder = startingFolder(path);
    if (folder.isEmpty()) {
        requireUnpacked(path);
        // The usual mistake is a 3D model or some other file, and reading it says so.
        readArchive(path);
        throw fileError(path, "this archive is not part of a game, whose archives are FILE0000.GLB to FILE0004.GLB");
    }
    const QStringList games = gameFoldersAt(folder);
    if (games.size() > 1) {
        throw fileError(folder, fmt::format("this folder holds {} games; choose one, such as {} or {}", games.size(),
                                            displayPath(games[0]), displayPath(games[1])));
    }
    return openFolder(games.value(0, folder));
}

Game openGameOrArchive(const QString& path) {
    const QFileInfo info(path);
    const bool isOfGame = isArchiveName(info.fileName()) || isProgramFile(path) ||
                          (archiveNumberOf(info.fileName()) && isGameFolder(info.path()));
    return info.isFile() && !isOfGame ? readLoneArchive(info) : openGame(path);
}

Game reloadGame(const Game& game) {
    Game fresh = game.isLoneArchive ? readLoneArchive(QFileInfo(game.pathOf(0))) : openFolder(game.folder);
    shareEqualItems(fresh.project, game.project);
    if (!fresh.names.damage.empty()) {
        // The only good copy is now the one in memory.
        fresh.project.setLabels(placeLabels(storedLabelsOf(game.project), fresh.project).labels);
    }
    if (!fresh.modsDamage.empty()) {
        fresh.project.setMods(game.project.mods());
    }
    std::erase_if(fresh.notes, [&](const std::string& note) { return std::ranges::count(game.notes, note) > 0; });
    return fresh;
}

bool hasChangedOutside(const Game& game) {
    const auto names = listArchiveFiles(game.folder);
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (int number = 0; number < archiveCount; ++number) {
        const ArchiveFile& file = game.files[number];
        if (!game.isLoneArchive && names[number].value(0) != file.name) {
            return true;
        }
        const bool isRecent = std::abs(now - file.stamp.modified) <= stampResolutionMs;
        if (!file.name.isEmpty() && (isRecent || !hasSameStamp(game, number)) && !stillHolds(game, number)) {
            return true;
        }
    }
    return !game.isLoneArchive &&
           (readNames(game.folder, game.project).differFrom(game) || readMods(game.folder).differFrom(game.project));
}

bool hasLostArchives(const Game& game) {
    const auto names = listArchiveFiles(game.folder);
    for (int number = 0; number < archiveCount && !game.isLoneArchive; ++number) {
        if (game.project.archive(number) && names[number].isEmpty()) {
            return true;
        }
    }
    return false;
}

QString findGameFolder(const QString& path) {
    const QString folder = startingFolder(path);
    const QStringList games = folder.isEmpty() ? QStringList() : gameFoldersAt(folder);
    return games.size() == 1 ? games.front() : QString();
}

bool isGameFolder(const QString& folder) {
    return !std::ranges::all_of(listArchiveFiles(folder), &QStringList::isEmpty);
}

} // namespace raptor
