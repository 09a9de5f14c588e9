#include "core/store/Backups.h"

#include "core/project/Diff.h"
#include "core/store/BackupStore.h"
#include "core/store/StoredMods.h"
#include "core/store/StoredNames.h"

namespace raptor {

Project loadBackup(const Backup& backup) {
    const GameContent content = readBackupContent(backup.folder);
    Project project;
    for (int number = 0; number < archiveCount; ++number) {
        if (const FileContent& file = content[number]; file.data) {
            project.setArchive(
                number, withinFile(backup.folder + '/' + file.name, [&] { return Archive::decode(*file.data); }));
        }
    }
    if (const FileContent& file = content[namesSlot]; file.data) {
        auto entries = withinFile(backup.folder + '/' + file.name, [&] { return decodeNames(*file.data); });
        project.setLabels(placeLabels(std::move(entries), project).labels);
    }
    if (const FileContent& file = content[modsSlot]; file.data) {
        project.setMods(withinFile(backup.folder + '/' + file.name, [&] { return decodeMods(*file.data); }));
    }
    return project;
}

Project loadOriginals(const Game& game) {
    const std::vector<Backup> backups =
        game.folder.isEmpty() || game.isLoneArchive ? std::vector<Backup>() : listBackups(game.folder);
    if (backups.empty() || backups.back().kind != BackupKind::Original) {
        return game.project;
    }
    Project originals = loadBackup(backups.back());
    const auto lastSaved = listArchiveFiles(backups.front().folder);
    for (int number = 0; number < archiveCount; ++number) {
        // An archive that was installed after the last save is still its own original.
        if (!originals.archive(number) && lastSaved[number].isEmpty()) {
            originals.adoptArchive(number, game.project);
        }
    }
    shareEqualItems(originals, game.project);
    return originals;
}

} // namespace raptor
