#include "core/store/Save.h"

#include "core/base/Limits.h"
#include "core/project/Names.h"
#include "core/store/LockedFolder.h"
#include "core/store/OtherFiles.h"
#include "core/store/StoredMods.h"
#include "core/store/StoredNames.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace raptor {
namespace {

constexpr std::string_view changedCause = "another program has changed it since it was read, so nothing was saved";

void requireSavable(const Game& game, const QString& folder) {
    if (game.isLoneArchive) {
        throw fileError(game.pathOf(0), "an archive by itself cannot be saved; open a game folder");
    }
    if (folder.isEmpty()) {
        throw Error("no folder was given to save the game in");
    }
    if (isBackupFolder(folder)) {
        throw fileError(folder, "this is a backup, which is never written over; save to another folder");
    }
}

/// Its name in the game, or else one in the letter case of the others.
QString nameFor(const Game& game, int number) {
    if (!game.files[number].name.isEmpty()) {
        return game.files[number].name;
    }
    const QString name = toQString(archiveFileName(number));
    const auto isLower = [](const ArchiveFile& file) { return !file.name.isEmpty() && file.name.isLower(); };
    return std::ranges::any_of(game.files, isLower) ? name.toLower() : name;
}

FileContent encoded(const QString& folder, const QString& name, const Archive& archive) {
    return FileContent::of(name, withinFile(folder + '/' + name, [&] { return archive.encode(); }));
}

/// No data if there is nothing to store. `present` is the name of the file that is there, if any.
FileContent encodedNames(const QString& present, const Project& project, std::span<const StoredLabel> strays = {}) {
    const QString name = present.isEmpty() ? QString(namesFileName) : present;
    Bytes data = encodeNames(project, strays);
    return data.empty() ? FileContent{name} : FileContent::of(name, std::move(data));
}

/// Fills in the file of names for a save in place, and returns what is then known of it.
NamesFile planNames(const Game& game, const Project& edited, GameContent& before, GameContent& after) {
    const FoundNames found = readNames(game.folder, game.project);
    if (found.differFrom(game)) {
        throw ChangedOutside(displayPath(game.folder + '/' + namesFileName), changedCause);
    }
    if (!found.file.damage.empty()) {
        if (edited.labels() != game.project.labels()) {
            throw Error(found.file.damage + "; it is never written over, so repair or move it to save your names");
        }
        return found.file;
    }
    before[namesSlot] = after[namesSlot] = found.content;
    if (encodeNames(edited) == encodeNames(game.project)) {
        return found.file;
    }
    const std::vector<StoredLabel>& strays = (found.file.hash == game.names.hash ? game.names : found.file).strays;
    const FileContent& file = after[namesSlot] = encodedNames(found.file.name, edited, strays);
    return {file.data ? file.name : QString(), file.hash, strays};
}

/// No data if there is nothing to store.
FileContent encodedMods(const FileContent& present, const Project& project) {
    const QString name = present.data ? present.name : QString(modsFileName);
    return project.mods().empty() ? FileContent{name} : FileContent::of(name, encodeMods(project.mods()));
}

/// Fills in the list of mods for a save in place.
void planMods(const Game& game, const Project& edited, GameContent& before, GameContent& after) {
    const FoundMods found = readMods(game.folder);
    if (found.differFrom(game.project)) {
        throw ChangedOutside(displayPath(game.folder + '/' + modsFileName), changedCause);
    }
    const bool isEdited = edited.mods() != game.project.mods();
    if (isEdited && !found.damage.empty()) {
        throw Error(found.damage + "; it is never written over, so repair or move it to save the list of mods");
    }
    before[modsSlot] = found.content;
    after[modsSlot] = isEdited ? encodedMods(found.content, edited) : found.content;
}

/// The undamaged archives on the disk, which must still be those of `game`.
GameContent readUnchanged(const Game& game) {
    const auto names = listArchiveFiles(game.folder);
    GameContent content;
    for (int number = 0; number < archiveCount; ++number) {
        const ArchiveFile& file = game.files[number];
        if (!file.damage.empty()) {
            continue;
        }
        const QString path = game.folder + '/' + names[number].value(0, file.name);
        if (names[number].value(0) != file.name) {
            throw ChangedOutside(displayPath(path), changedCause);
        }
        if (const Archive* archive = game.project.archive(number)) {
            content[number] = FileContent::of(file.name, readFileBytes(path, limits::archiveBytes));
            if (!holdsArchive(*content[number].data, *archive)) {
                throw ChangedOutside(displayPath(path), changedCause);
            }
        }
    }
    return content;
}

void replaceArchives(const LockedFolder& locked, const QString& folder, const GameContent& originals,
                     const GameContent& before, const GameContent& after) {
    // Other programs know nothing of the lock, and writing the backups takes a moment.
    const auto lastCheck = [&] {
        for (int number = 0; number < gameFileCount; ++number) {
            const FileContent& old = before[number];
            const QString path = folder + '/' + (old.data ? old : after[number]).name;
            if (old.hash != after[number].hash &&
                (isPresent(path) ? !old.data || readFileBytes(path, limits::archiveBytes) != *old.data : !!old.data)) {
                throw ChangedOutside(displayPath(path), changedCause);
            }
        }
    };
    locked.replace(before, after, locked.backups().plan(originals, before, after), lastCheck);
}

void recordWritten(Game& game, int number, const QString& name, const Project& edited) {
    game.project.adoptArchive(number, edited);
    game.files[number] = {name, FileStamp::of(game.folder + '/' + name)};
}

/// The archives of the game that Save As is about to replace, without those that `known` found damaged there.
GameContent readTarget(const QString& folder, const Game& known) {
    const auto names = listArchiveFiles(folder);
    GameContent content;
    for (int number = 0; number < archiveCount; ++number) {
        if (!names[number].isEmpty() && known.files[number].damage.empty()) {
            const QString path = folder + '/' + names[number].front();
            Bytes file = readFileBytes(path, limits::archiveBytes);
            within(displayPath(path) + ": a damaged archive is never written over", [&] { readGlb(file); });
            content[number] = FileContent::of(names[number].front(), std::move(file));
        }
    }
    const FoundNames found = readNames(folder, {});
    if (!found.file.damage.empty()) {
        throw Error(found.file.damage + "; it is never written over");
    }
    content[namesSlot] = found.content;
    const FoundMods mods = readMods(folder);
    if (!mods.damage.empty()) {
        throw Error(mods.damage + "; it is never written over");
    }
    content[modsSlot] = mods.content;
    return content;
}

/// Whether the folder holds a file that `known` did not read or write there.
bool holdsOtherGame(const QString& folder, const Game& known) {
    const auto names = listGameFiles(folder);
    for (int number = 0; number < archiveCount; ++number) {
        const Archive* archive = known.project.archive(number);
        if (!names[number].isEmpty() && known.files[number].damage.empty() &&
            !(archive &&
              holdsArchive(readFileBytes(folder + '/' + names[number].front(), limits::archiveBytes), *archive))) {
            return true;
        }
    }
    const bool isUnknown = known.folder.isEmpty();
    return (!names[namesSlot].isEmpty() && (isUnknown || readNames(folder, known.project).differFrom(known))) ||
           (!names[modsSlot].isEmpty() && (isUnknown || readMods(folder).differFrom(known.project)));
}

GameContent originalsToCarry(const Game& game, const QString& folder, std::vector<std::string>& notes) {
    Project originals = game.project;
    try {
        originals = loadOriginals(game);
    } catch (const Error& error) {
        notes.push_back(std::string("The last saved game stands in for the originals: ") + error.what());
    }
    GameContent content;
    for (int number = 0; number < archiveCount; ++number) {
        if (const Archive* archive = originals.archive(number)) {
            content[number] = encoded(folder, nameFor(game, number), *archive);
        }
    }
    content[namesSlot] = encodedNames(game.names.name, originals);
    content[modsSlot] = encodedMods({}, originals);
    return content;
}

/// Renames the originals of an overwritten game, unless they are the same. Returns their new path.
QString setOriginalsAside(const BackupStore& backups, const GameContent& originals, const Disk& disk) {
    const QString folder = backups.pathOf(originalsName);
    try {
        if (!isGameFolder(folder) || hasSameHashes(readBackupContent(folder), originals)) {
            return {};
        }
    } catch (const Error&) {
        // Damaged originals are not ours either.
    }
    for (int number = 1;; ++number) {
        if (const QString aside = folder + "-replaced-" + QString::number(number); !isPresent(aside)) {
            disk.rename(folder, aside);
            return aside;
        }
    }
}

} // namespace

Game saveGame(const Game& game, const Project& edited, const Disk& disk) {
    requireSavable(game, game.folder);
    // A save never deletes an archive.
    std::vector<int> changed;
    Game saved = game;
    for (int number = 0; number < archiveCount; ++number) {
        if (edited.hasSameArchive(number, game.project)) {
            saved.project.adoptArchive(number, edited);
        } else if (edited.archive(number)) {
            if (!game.files[number].damage.empty()) {
                throw Error(game.files[number].damage + "; a damaged archive is never written over");
            }
            changed.push_back(number);
        }
    }
    if (changed.empty() && edited.labels() == game.project.labels() && edited.mods() == game.project.mods() &&
        !hasLostArchives(game)) {
        return saved;
    }

    const LockedFolder locked(game.folder, disk);
    GameContent before = readUnchanged(game);
    GameContent after = before;
    saved.names = planNames(game, edited, before, after);
    saved.project.setLabels(edited.labels());
    planMods(game, edited, before, after);
    saved.project.setMods(edited.mods());
    for (const int number : changed) {
        after[number] = encoded(game.folder, nameFor(game, number), *edited.archive(number));
    }
    onBehalfOf(game.folder, cannotWriteBackup, [&] { locked.backups().adoptNewArchives(before); });
    replaceArchives(locked, game.folder, before, before, after);
    for (const int number : changed) {
        recordWritten(saved, number, after[number].name, edited);
    }
    return saved;
}

Game saveGameAs(const Game& game, const Project& edited, const QString& target, Overwrite overwrite, const Disk& disk) {
    requireSavable(game, target);
    const bool isSourceGone = !QFileInfo(game.folder).isDir();
    OtherFiles others(disk);
    others.makeFolder(target);
    Game saved{QFileInfo(target).canonicalFilePath()};
    const bool isOwnFolder = !game.folder.isEmpty() && QFileInfo(saved.folder) == QFileInfo(game.folder);
    if (isOwnFolder && !hasLostArchives(game)) {
        return saveGame(game, edited, disk);
    }
    requireSavable(game, saved.folder);

    const LockedFolder locked(saved.folder, disk);
    const Game known = isOwnFolder ? game : Game();
    if (overwrite == Overwrite::No && holdsOtherGame(saved.folder, known)) {
        throw FolderHoldsGame(displayPath(target), "the folder already holds a game");
    }
    const GameContent before = readTarget(saved.folder, known);
    GameContent after;
    for (int number = 0; number < archiveCount; ++number) {
        if (const Archive* archive = edited.archive(number)) {
            const QString name = before[number].data ? before[number].name : nameFor(game, number);
            after[number] = encoded(saved.folder, name, *archive);
        } else if (!known.files[number].damage.empty() && isPresent(known.pathOf(number))) {
            saved.files[number] = known.files[number];
        } else if (!game.files[number].damage.empty()) {
            saved.notes.push_back("Not copied: " + game.files[number].damage);
        }
    }
    if (hasSameHashes(after, {})) {
        throw fileError(target, "there are no archives to write");
    }
    const FileContent& names = after[namesSlot] = encodedNames(before[namesSlot].name, edited, game.names.strays);
    saved.names = {names.data ? names.name : QString(), names.hash, game.names.strays};
    saved.project.setLabels(edited.labels());
    after[modsSlot] = encodedMods(before[modsSlot], edited);
    saved.project.setMods(edited.mods());
    for (const std::string& damage : {game.names.damage, game.modsDamage}) {
        if (!damage.empty()) {
            saved.notes.push_back("Not copied: " + damage);
        }
    }
    // A game that comes from nowhere is its own original.
    const GameContent originals = game.project == Project() ? after : originalsToCarry(game, saved.folder, saved.notes);
    if (!game.folder.isEmpty() && isSourceGone) {
        saved.notes.push_back(displayPath(game.folder) + " was gone, so only the archives were written.");
    } else if (!game.folder.isEmpty() && !isOwnFolder) {
        std::ranges::move(others.copy(game.folder, saved.folder), std::back_inserter(saved.notes));
    }

    const QString aside = isOwnFolder ? QString() : setOriginalsAside(locked.backups(), originals, disk);
    try {
        replaceArchives(locked, saved.folder, originals, before, after);
    } catch (const Error&) {
        if (!aside.isEmpty()) {
            QDir().rename(aside, locked.backups().pathOf(originalsName));
        }
        throw;
    }
    others.keep();
    for (int number = 0; number < archiveCount; ++number) {
        if (after[number].data) {
            recordWritten(saved, number, after[number].name, edited);
        }
    }
    return saved;
}

} // namespace raptor
