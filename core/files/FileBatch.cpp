#include "core/files/FileBatch.h"

#include "core/files/Disk.h"

#include <QDir>
#include <QFileInfo>

namespace raptor {
namespace {

QString displacedPath(const QString& path) {
    return path + ".raptor-old";
}

void move(const QString& from, const QString& to, const QString& reported) {
    if (QFile file(from); !file.rename(to)) {
        throw fileError(reported, "cannot put the file in place: " + file.errorString().toStdString());
    }
}

} // namespace

FileBatch::FileBatch(QString folder) : folder_(std::move(folder)) {
    // A drive that is not there is its own parent.
    for (QString path = QDir::cleanPath(QDir(folder_).absolutePath()); !isPresent(path) && !newFolders_.contains(path);
         path = QFileInfo(path).path()) {
        newFolders_ << path;
    }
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
    if (const QFileInfo info(path); info.exists() && !(info.isFile() && info.isWritable())) {
        throw fileError(path, info.isDir()    ? "this is a folder, not a file"
                              : info.isFile() ? "the file is read-only"
                                              : "this is not an ordinary file");
    }
    paths_ << path;
    QFile file(partialPath(path));
    QFile::remove(file.fileName());
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered) ||
        (!data.empty() &&
         file.write(reinterpret_cast<const char*>(data.data()), std::ssize(data)) != std::ssize(data))) {
        throw fileError(path, "cannot write the file: " + file.errorString().toStdString());
    }
    return path;
}

void FileBatch::commit() {
    for (; placed_ < paths_.size(); ++placed_) {
        const QString& path = paths_.at(placed_);
        if (isPresent(path)) {
            QFile::remove(displacedPath(path));
            move(path, displacedPath(path), path);
            displaced_ << path;
        }
        move(partialPath(path), path, path);
    }
    for (const QString& path : std::exchange(displaced_, {})) {
        QFile::remove(displacedPath(path));
    }
    paths_.clear();
    newFolders_.clear();
    placed_ = 0;
}

} // namespace raptor
