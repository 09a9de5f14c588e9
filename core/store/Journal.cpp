#include "core/store/Journal.h"

#include "core/files/StoredJson.h"
#include "core/store/BackupStore.h"

#include <QJsonArray>

namespace raptor {
namespace {

constexpr StoredJson journalFormat{"raptor-editor-journal", 2};

} // namespace

Bytes Journal::encode() const {
    QJsonArray list;
    bool hasOtherFiles = false;
    for (const File& file : files) {
        hasOtherFiles = hasOtherFiles || !isArchiveName(file.name);
        list.append(
            QJsonObject{{"name", file.name}, {"before", toQString(file.before)}, {"after", toQString(file.after)}});
    }
    return StoredJson{journalFormat.format, hasOtherFiles ? 2 : 1}.encode(
        {{"files", list}, {"backups", QJsonArray::fromStringList(backups)}});
}

Journal Journal::read(const QString& path) {
    const QJsonObject json = journalFormat.read(path);
    const QJsonArray files = json["files"].toArray();
    const QJsonArray backups = json["backups"].toArray();
    if (!json["files"].isArray() || files.size() > gameFileCount) {
        throw fileError(path, "its list of archives is missing or too long");
    }
    Journal journal;
    for (const QJsonValue file : files) {
        if (!slotOfFile(file["name"].toString()) || !file["before"].isString() || !file["after"].isString()) {
            throw fileError(path, "it lists a file that is not an archive with two hashes");
        }
        journal.files.push_back(
            {file["name"].toString(), file["before"].toString().toStdString(), file["after"].toString().toStdString()});
    }
    for (const QJsonValue place : backups) {
        if (!BackupStore::isPlace(place.toString())) {
            throw fileError(path, "it lists a folder that is not a backup");
        }
        journal.backups.append(place.toString());
    }
    return journal;
}

} // namespace raptor
