#include "core/files/Disk.h"

#include <QFile>
#include <QFileInfo>

#include <cerrno>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace raptor {
namespace {

std::filesystem::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

bool flushToDisk(int handle) {
#ifdef Q_OS_WIN
    return _commit(handle) == 0;
#else
#ifdef F_FULLFSYNC
    if (fcntl(handle, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    // Some network file systems have no way to flush.
    return fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP;
#endif
}

/// Failures are ignored: only root may give a file away, and FAT has no permissions.
void copyAccess(QFile& file, const QString& model) {
#ifdef Q_OS_WIN
    file.setPermissions(QFile::permissions(model));
#else
    struct stat status{};
    if (stat(QFile::encodeName(model).constData(), &status) == 0) {
        if (fchown(file.handle(), status.st_uid, status.st_gid) != 0) {
            std::ignore = fchown(file.handle(), static_cast<uid_t>(-1), status.st_gid);
        }
        fchmod(file.handle(), status.st_mode & ALLPERMS);
    }
#endif
}

} // namespace

void Disk::makeFolder(const QString& path) const {
    if (!QFileInfo(path).isDir()) {
        announce(DiskStep::MakeFolder, path);
        createFolder(path);
    }
}

void Disk::write(const QString& path, ByteView data, const QString& model) const {
    announce(DiskStep::Create, path);
    QFile::remove(path);
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        throw fileError(path, "cannot create the file: " + file.errorString().toStdString());
    }
    if (!model.isEmpty()) {
        copyAccess(file, model);
    }
    announce(DiskStep::Write, path);
    const auto size = static_cast<qint64>(data.size());
    if (size > 0 && file.write(reinterpret_cast<const char*>(data.data()), size) != size) {
        throw fileError(path, "cannot write the file: " + file.errorString().toStdString());
    }
    announce(DiskStep::Flush, path);
    if (!flushToDisk(file.handle())) {
        throw fileError(path, "cannot write the file: " + std::generic_category().message(errno));
    }
}

void Disk::writeWhole(const QString& path, ByteView data) const {
    try {
        write(partialPath(path), data);
        rename(partialPath(path), path);
    } catch (const Error&) {
        QFile::remove(partialPath(path));
        throw;
    }
}

bool Disk::link(const QString& existing, const QString& path) const {
    announce(DiskStep::Link, path);
    std::error_code error;
    std::filesystem::create_hard_link(nativePath(existing), nativePath(path), error);
    return !error;
}

void Disk::rename(const QString& from, const QString& to) const {
    announce(DiskStep::Rename, to);
    std::error_code error;
    std::filesystem::rename(nativePath(from), nativePath(to), error);
    if (error) {
        throw fileError(to, "cannot put the file in place: " + error.message());
    }
}

void Disk::remove(const QString& path) const {
    if (!isPresent(path)) {
        return;
    }
    announce(DiskStep::Remove, path);
    // Unlike Qt, the standard library cannot remove a read-only file on Windows.
    if (!QFileInfo(path).isDir() && QFile::remove(path)) {
        return;
    }
    std::error_code error;
    std::filesystem::remove_all(nativePath(path), error);
    if (error) {
        throw fileError(path, "cannot remove the file: " + error.message());
    }
}

void Disk::flushFolder(const QString& path) const {
    announce(DiskStep::Flush, path);
#ifndef Q_OS_WIN
    if (const int handle = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        flushToDisk(handle);
        close(handle);
    }
#endif
}

void Disk::announce(DiskStep step, const QString& path) const {
    if (observer_) {
        observer_(step, path);
    }
}

bool isPresent(const QString& path) {
    const QFileInfo info(path);
    return info.exists() || info.isSymbolicLink();
}

} // namespace raptor
