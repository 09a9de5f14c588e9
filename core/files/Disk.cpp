#include "core/files/Disk.h"

#include <QDir>
#include <QFileInfo>

#include <cerrno>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <thread>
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

bool isInUse(const std::error_code& error, [[maybe_unused]] const QString& path) {
#ifdef Q_OS_WIN
    // Windows denies access to a file that is open elsewhere, as it does to a read-only one.
    if (error == std::errc::permission_denied || error == std::errc::no_lock_available) {
        return !QFileInfo::exists(path) || QFileInfo(path).isWritable();
    }
#endif
    return error == std::errc::device_or_resource_busy || error == std::errc::text_file_busy;
}

/// A virus scanner or an indexer soon lets go of a file. A running game does not.
void retryWhileInUse(const QString& path, std::string_view failure, const std::function<void()>& step) {
    constexpr std::chrono::milliseconds longestPause(512);
    for (std::chrono::milliseconds pause(8);; pause *= 2) {
        try {
            step();
            return;
        } catch (const std::system_error& error) {
            if (!isInUse(error.code(), path)) {
                throw DiskError(path, failure, error.code().message());
            }
        }
        if (pause > longestPause) {
            throw DiskError(path, failure, "it is in use; close the game, or whatever else has it open, and try again");
        }
        std::this_thread::sleep_for(pause);
    }
}

} // namespace

void onBehalfOf(const QString& path, std::string_view failure, const std::function<void()>& work) {
    try {
        work();
    } catch (const DiskError& error) {
        throw DiskError(path, failure, error.reason());
    }
}

void Disk::makeFolder(const QString& path) const {
    if (!QFileInfo(path).isDir()) {
        announce(DiskStep::MakeFolder, path);
        createFolder(path);
    }
}

void Disk::write(const QString& path, ByteView data, const WriteOptions& options) const {
    const auto failure = [&](const std::string& reason) { return DiskError(path, cannotWriteFile, reason); };
    announce(DiskStep::Create, path);
    QFile::remove(path);
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        throw failure(file.errorString().toStdString());
    }
    if (QFileInfo::exists(options.model)) {
        copyAccess(file, options.model);
    }
    announce(DiskStep::Write, path);
    // A write that fills the disk only falls short. The next one gives the cause.
    while (!data.empty()) {
        const qint64 written = file.write(reinterpret_cast<const char*>(data.data()), std::ssize(data));
        if (written <= 0) {
            throw failure(file.errorString().toStdString());
        }
        data = data.subspan(written);
    }
    announce(DiskStep::Flush, path);
    if (options.flush && !flushToDisk(file.handle())) {
        throw failure(std::generic_category().message(errno));
    }
}

void Disk::writeWhole(const QString& path, ByteView data, const WriteOptions& options, const QString& tag) const {
    const QString partial = partialPath(path + tag);
    try {
        onBehalfOf(path, cannotWriteFile, [&] { write(partial, data, options); });
        rename(partial, path);
    } catch (const Error&) {
        QFile::remove(partial);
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
    retryWhileInUse(to, "cannot put the file in place", [&] {
        announce(DiskStep::Rename, to);
        std::filesystem::rename(nativePath(from), nativePath(to));
    });
}

void Disk::remove(const QString& path) const {
    if (!isPresent(path)) {
        return;
    }
    retryWhileInUse(path, "cannot remove the file", [&] {
        announce(DiskStep::Remove, path);
        // Unlike Qt, the standard library cannot remove a read-only file on Windows.
        if (QFileInfo(path).isDir() || !QFile::remove(path)) {
            std::filesystem::remove_all(nativePath(path));
        }
    });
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

QStringList missingFolders(const QString& path) {
    QStringList missing;
    // A drive that is not there is its own parent.
    for (QString folder = QDir::cleanPath(QDir(path).absolutePath()); !isPresent(folder) && !missing.contains(folder);
         folder = QFileInfo(folder).path()) {
        missing << folder;
    }
    return missing;
}

DiskError whyUnwritable(const QString& folder) {
    constexpr std::size_t trialBytes = 4096;
    if (!QFileInfo(folder).isDir()) {
        return {folder, cannotWriteFolder, "it is gone"};
    }
    const QString trial = partialPath(folder + "/trial");
    std::string reason = "its lock file cannot be made";
    try {
        Disk().write(trial, Bytes(trialBytes));
    } catch (const DiskError& error) {
        reason = error.reason();
    }
    QFile::remove(trial);
    return {folder, cannotWriteFolder, reason};
}

void requireReplaceable(const QString& path) {
    if (const QFileInfo info(path); info.exists() && !(info.isFile() && info.isWritable())) {
        throw fileError(path, info.isDir()    ? "this is a folder, not a file"
                              : info.isFile() ? "the file is read-only"
                                              : "this is not an ordinary file");
    }
}

} // namespace raptor
