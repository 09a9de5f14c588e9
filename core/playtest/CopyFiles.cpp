#include "core/playtest/CopyFiles.h"

#include "core/playtest/LaunchCommand.h"
#include "core/store/OtherFiles.h"

#include <QDir>

namespace raptor {

QFileInfoList filesNamed(const QString& folder, const QString& pattern) {
    return QDir(folder).entryInfoList({pattern}, QDir::Files | QDir::Hidden | QDir::System);
}

void writeNewFile(const QString& path, ByteView data) {
    QFile file(path);
    if (!file.open(QFile::WriteOnly | QFile::NewOnly)) {
        throw fileError(path, file.errorString().toStdString());
    }
    if (file.write(toQByteArray(data)) != std::ssize(data) || !file.flush()) {
        const std::string cause = file.errorString().toStdString();
        file.remove();
        throw fileError(path, cause);
    }
}

void copyOtherFiles(const Game& game, const QString& folder) {
    const Disk disk;
    OtherFiles others(disk);
    others.copy(game.folder, folder);
    others.keep();
    for (const char* pattern : {"CHAR????.FIL*", recordingName, dosOutputName}) {
        for (const QFileInfo& file : filesNamed(folder, pattern)) {
            disk.remove(file.filePath());
        }
    }
}

void writeArchivesOfCopy(const Game& game, const Project& project, Launcher launcher, const QString& folder) {
    for (int number = 0; number < archiveCount; ++number) {
        if (const Archive* archive = project.archive(number)) {
            // An unknown program gets the spelling that it is used to.
            const bool keepsName = launcher == Launcher::Custom && !game.files[number].name.isEmpty();
            const QString name = keepsName ? game.files[number].name : toQString(archiveFileName(number));
            writeNewFile(folder + '/' + name, archive->encode());
        }
    }
}

} // namespace raptor
