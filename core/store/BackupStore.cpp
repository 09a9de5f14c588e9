#include "core/store/BackupStore.h"

#include "core/base/Limits.h"
#include "core/files/StoredJson.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace raptor {
namespace {

constexpr StoredJson manifestFormat{"raptor-editor-backup", 2};
constexpr QLatin1String manifestName("manifest.json");
constexpr std::array kindNames{"original", "save", "outside"};

QString manifestPath(const QString& backupFolder) {
    return backupFolder + '/' + manifestName;
}

Bytes encodeManifest(const Manifest& manifest) {
    QJsonObject hashes;
    for (const FileContent& file : manifest.files) {
        if (!file.hash.empty()) {
            hashes[file.name] = toQString(file.hash);
        }
    }
    const bool hasOnlyArchives = manifest.files[namesSlot].hash.empty() && manifest.files[modsSlot].hash.empty();
    const StoredJson format{manifestFormat.format, hasOnlyArchives ? 1 : 2};
    return format.encode({{"kind", kindNames[static_cast<int>(manifest.kind)]},
                          {"time", manifest.time.toUTC().toString(Qt::ISODateWithMs)},
                          {"sha256", hashes}});
}

std::optional<Manifest> tryManifest(const QString& backupFolder) {
    try {
        return readManifest(backupFolder);
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool fileHolds(const QString& path, const Bytes& data) {
    try {
        return readFileBytes(path, data.size()) == data;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

Manifest readManifest(const QString& backupFolder) {
    const QString path = manifestPath(backupFolder);
    const QJsonObject json = manifestFormat.read(path);
    const auto kind = std::ranges::find_if(kindNames, [&](const char* name) { return json["kind"] == name; });
    if (kind == kindNames.end() || !json["sha256"].isObject()) {
        throw fileError(path, "the kind of backup or its list of files is missing");
    }
    Manifest manifest{static_cast<BackupKind>(kind - kindNames.begin()),
                      QDateTime::fromString(json["time"].toString(), Qt::ISODateWithMs).toLocalTime()};
    const QJsonObject hashes = json["sha256"].toObject();
    for (const QString& name : hashes.keys()) {
        if (!slotOfFile(name) || hashes[name].toString().isEmpty()) {
            throw fileError(path, displayPath(name) + " is not an archive with a hash");
        }
        manifest.files[*slotOfFile(name)] = {name, nullptr, hashes[name].toString().toStdString()};
    }
    return manifest;
}

GameContent readBackupContent(const QString& backupFolder) {
    // Originals that were put there by hand have no manifest, and DOS tools change the letter case of names.
    const std::optional<Manifest> manifest =
        isPresent(manifestPath(backupFolder)) ? std::optional(readManifest(backupFolder)) : std::nullopt;
    const auto names = listGameFiles(backupFolder);
    GameContent content;
    for (int number = 0; number < gameFileCount; ++number) {
        const QString listed = manifest ? manifest->files[number].name : names[number].value(0);
        if (listed.isEmpty()) {
            continue;
        }
        const QString name = names[number].contains(listed) ? listed : names[number].value(0, listed);
        const QString path = backupFolder + '/' + name;
        content[number] = FileContent::of(name, readFileBytes(path, limits::archiveBytes));
        if (manifest && content[number].hash != manifest->files[number].hash) {
            throw fileError(path, "the backup has been changed or damaged: its hash is not the one in the manifest");
        }
    }
    if (hasSameHashes(content, {})) {
        throw fileError(backupFolder, "the backup holds no archives");
    }
    return content;
}

bool isBackupFolder(const QString& folder) {
    return folder.split('/').contains(backupsName) && tryManifest(folder);
}

bool hasSameHashes(const GameContent& left, const GameContent& right) {
    return std::ranges::equal(left, right, {}, &FileContent::hash, &FileContent::hash);
}

std::vector<Backup> listBackups(const QString& gameFolder) {
    const QDir root(gameFolder + '/' + backupsName);
    std::vector<Backup> backups;
    QStringList names = QDir(root.filePath(savesName)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    // The numbers give the order, because a clock can be set back.
    std::ranges::sort(names, std::greater{}, [](const QString& name) { return name.toLongLong(); });
    for (const QString& name : names) {
        const QString place = savesName + '/' + name;
        const std::optional<Manifest> manifest =
            BackupStore::isPlace(place) ? tryManifest(root.filePath(place)) : std::nullopt;
        if (manifest) {
            backups.push_back({root.filePath(place), manifest->kind, manifest->time});
        }
    }
    if (const QString originals = root.filePath(originalsName); isGameFolder(originals)) {
        const std::optional<Manifest> manifest = tryManifest(originals);
        backups.push_back(
            {originals, BackupKind::Original, manifest ? manifest->time : QFileInfo(originals).lastModified()});
    }
    return backups;
}

QString BackupStore::pathOf(const QString& place) const {
    return QDir::cleanPath(gameFolder_ + '/' + backupsName + '/' + place);
}

bool BackupStore::isPlace(const QString& place) {
    static const QRegularExpression pattern(R"(\A(original|saves/[0-9]{1,15})\z)");
    return pattern.match(place).hasMatch();
}

std::vector<PlannedBackup> BackupStore::plan(const GameContent& originals, const GameContent& before,
                                             const GameContent& after) const {
    qint64 number = 0;
    for (const QString& name : QDir(pathOf(savesName)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        number = std::max(number, isPlace(savesName + '/' + name) ? name.toLongLong() : 0);
    }
    const auto nextPlace = [&] { return QString("%1/%2").arg(savesName).arg(++number, 6, 10, QChar('0')); };

    std::vector<PlannedBackup> backups;
    const std::optional<Manifest> last = newest();
    bool isBeforeKept = hasSameHashes(before, {}) || (last && hasSameHashes(before, last->files));
    if (!isGameFolder(pathOf(originalsName)) && !hasSameHashes(originals, {})) {
        backups.push_back({originalsName, BackupKind::Original, originals});
        isBeforeKept = isBeforeKept || hasSameHashes(before, originals);
    }
    if (!isBeforeKept) {
        backups.push_back({nextPlace(), BackupKind::Outside, before});
    }
    backups.push_back({nextPlace(), BackupKind::Save, after});
    return backups;
}

void BackupStore::write(const PlannedBackup& backup) const {
    const std::vector<Backup> earlier = listBackups(gameFolder_);
    const QString folder = pathOf(backup.place);
    const QString partial = partialPath(folder);
    disk_.makeFolder(partial);
    for (const FileContent& file : backup.files) {
        if (!file.data) {
            continue;
        }
        // Backups share unchanged archives with each other, but never with the game, which others write in place.
        const QString twin = earlier.empty() ? QString() : earlier.front().folder + '/' + file.name;
        const QString path = partial + '/' + file.name;
        if (twin.isEmpty() || !fileHolds(twin, *file.data) || !disk_.link(twin, path)) {
            disk_.write(path, *file.data);
        }
    }
    disk_.write(manifestPath(partial), encodeManifest({backup.kind, QDateTime::currentDateTimeUtc(), backup.files}));
    disk_.flushFolder(partial);
    if (isPresent(folder)) {
        // Originals without archives: someone emptied the folder.
        disk_.remove(manifestPath(folder));
        QDir().rmdir(folder);
    }
    disk_.rename(partial, folder);
    disk_.flushFolder(QFileInfo(folder).path());
    disk_.flushFolder(pathOf());
}

void BackupStore::remove(const QString& place) const {
    const QString folder = pathOf(place);
    disk_.remove(partialPath(folder));
    if (isGameFolder(folder)) {
        disk_.rename(folder, partialPath(folder));
        disk_.remove(partialPath(folder));
    }
}

void BackupStore::adoptNewArchives(const GameContent& found) const {
    const QString folder = pathOf(originalsName);
    std::optional<Manifest> manifest = tryManifest(folder);
    const std::optional<Manifest> last = newest();
    if (!manifest || !last) {
        return;
    }
    for (int number = 0; number < archiveCount; ++number) {
        const FileContent& file = found[number];
        if (file.data && manifest->files[number].hash.empty() && last->files[number].hash.empty()) {
            disk_.writeWhole(folder + '/' + file.name, *file.data);
            manifest->files[number] = file;
            disk_.writeWhole(manifestPath(folder), encodeManifest(*manifest));
        }
    }
}

void BackupStore::prune() const {
    std::map<BackupKind, int> seen;
    for (const Backup& backup : listBackups(gameFolder_)) {
        if (backup.kind != BackupKind::Original && ++seen[backup.kind] > keptBackups) {
            remove(QDir(pathOf()).relativeFilePath(backup.folder));
        }
    }
}

QStringList BackupStore::leftovers() const {
    QStringList paths;
    for (const QString& folder : {pathOf(), pathOf(originalsName), pathOf(savesName)}) {
        for (const QString& name : QDir(folder).entryList({partialPath("*")}, QDir::AllEntries)) {
            paths.append(folder + '/' + name);
        }
    }
    return paths;
}

void BackupStore::removeEmptyFolders() const {
    QDir().rmdir(pathOf(savesName));
    QDir().rmdir(pathOf());
}

std::optional<Manifest> BackupStore::newest() const {
    const std::vector<Backup> backups = listBackups(gameFolder_);
    return backups.empty() ? std::nullopt : tryManifest(backups.front().folder);
}

} // namespace raptor
