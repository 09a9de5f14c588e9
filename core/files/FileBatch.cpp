#include "core/files/FileBatch.h"

#include "core/files/Disk.h"

#include <QDir>

namespace raptor {
namespace {

QString displacedPath(const QString& path) {
    return path + ".raptor-old";
}

} // namespace

FileBatch::FileBatch(QString folder) : folder_(std::move(folder)), newFolders_(missingFolders(folder_)) {
    createFolder(folder_);
}

FileBatch::~FileBatch() {
    for (qsizetype index = 0; index < paths_.size(); ++index) {
        QFile::remove(index < placed_ ? paths_[index] : partialPath(paths_[index]));
    }
    for (const QString& path : displaced_) {
        QFile::rename(displacedPath(path), path);
    }
    for (const QString& path : newFolders_) {
        QDir().rmdir(path);
    }
}

QString FileBatch::add(const QString& name, ByteView data) {
    QString path = QDir(folder_).filePath(name);
    requireReplaceable(path);
    paths_ << path;
    onBehalfOf(path, cannotWriteFile, [&] { Disk().write(partialPath(path), data, {.flush = false}); });
    return path;
}

void FileBatch::commit() {
    for (; placed_ < paths_.size(); ++placed_) {
        const QString& path = paths_.at(placed_);
        if (isPresent(path)) {
            QFile::remove(displacedPath(path));
            onBehalfOf(path, "cannot replace the file", [&] { Disk().rename(path, displacedPath(path)); });
            displaced_ << path;
        }
        Disk().rename(partialPath(path), path);
    }
    for (const QString& path : std::exchange(displaced_, {})) {
        QFile::remove(displacedPath(path));
    }
    paths_.clear();
    newFolders_.clear();
    placed_ = 0;
}

} // namespace raptor
