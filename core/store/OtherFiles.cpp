#include "core/store/OtherFiles.h"

#include "core/base/Limits.h"
#include "core/store/LockedFolder.h"

#include <QDir>
#include <QFileInfo>

#include <fmt/format.h>

#include <algorithm>
#include <deque>

namespace raptor {
namespace {

// Archives may lie among someone's downloads, which are no part of the game.
constexpr qint64 mostBytes = 1024 * limits::mebibyte;
constexpr int mostEntries = 5000;

std::filesystem::path systemPath(const QString& path) {
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

/// Paths relative to the source, the shallowest first.
struct Listing {
    QStringList folders;
    QStringList files;
};

Listing listFiles(const QString& source, const QString& target, std::vector<std::string>& notes) {
    Listing found;
    qint64 bytes = 0;
    int entries = 0;
    for (std::deque<QString> folders{source}; !folders.empty(); folders.pop_front()) {
        const QDir folder(folders.front());
        found.folders.append(QDir(source).relativeFilePath(folder.path()));
        for (const QFileInfo& entry : folder.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
            const QString name = entry.fileName();
            if (slotOfFile(name) || LockedFolder::isTemporary(name)) {
                continue;
            }
            bytes += entry.isFile() && std::cmp_less_equal(entry.size(), limits::archiveBytes) ? entry.size() : 0;
            if (++entries > mostEntries || bytes > mostBytes) {
                notes.push_back(fmt::format("{} holds more than {} files or {} MiB, so not all of them were copied.",
                                            displayPath(source), mostEntries, mostBytes / limits::mebibyte));
                return found;
            }
            if (name == backupsName) {
                continue;
            }
            if (entry.isFile()) {
                found.files.append(QDir(source).relativeFilePath(entry.filePath()));
            } else if (entry.isSymbolicLink()) {
                notes.push_back(
                    fmt::format("{} is a link to a folder, and was not copied.", displayPath(entry.filePath())));
            } else if (!name.startsWith('.') && entry.filePath() != target && !isGameFolder(entry.filePath())) {
                folders.push_back(entry.filePath());
            }
        }
    }
    return found;
}

} // namespace

OtherFiles::~OtherFiles() {
    std::error_code ignored;
    std::for_each(made_.rbegin(), made_.rend(), [&](const auto& path) { std::filesystem::remove(path, ignored); });
}

void OtherFiles::makeFolder(const QString& path) {
    const QStringList missing = missingFolders(path);
    std::transform(missing.rbegin(), missing.rend(), std::back_inserter(made_), systemPath);
    disk_.makeFolder(path);
}

std::vector<std::string> OtherFiles::copy(const QString& source, const QString& target) {
    std::vector<std::string> notes;
    const Listing found = listFiles(source, target, notes);
    for (const QString& folder : found.folders) {
        copyUnspellable(QDir::cleanPath(source + '/' + folder), QDir::cleanPath(target + '/' + folder), notes);
    }
    for (const QString& file : found.files) {
        const QString from = source + '/' + file;
        const QString to = target + '/' + file;
        if (isPresent(to)) {
            continue;
        }
        Bytes data;
        try {
            data = readFileBytes(from, limits::archiveBytes);
        } catch (const Error& error) {
            notes.push_back(fmt::format("Not copied: {}", error.what()));
            continue;
        }
        makeFolder(QFileInfo(to).path());
        disk_.writeWhole(to, data);
        made_.push_back(systemPath(to));
        // A program stays executable, and a copy from a CD becomes writable.
        QFile::setPermissions(to, QFile::permissions(from) | QFile::ReadOwner | QFile::WriteOwner);
    }
    return notes;
}

/// Qt neither lists nor opens a name that is not UTF-8, as one from a DOS disk may be.
void OtherFiles::copyUnspellable(const QString& source, const QString& target, std::vector<std::string>& notes) {
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(systemPath(source), error)) {
        const std::filesystem::path name = entry.path().filename();
        const QFileInfo spelled(entry.path());
        const std::filesystem::path to = systemPath(target) / name;
        if (spelled.filesystemFilePath().filename() == name || std::filesystem::exists(to, error)) {
            continue;
        }
        if (!entry.is_regular_file(error) || entry.file_size(error) > limits::archiveBytes) {
            notes.push_back(fmt::format("Not copied: {}: its name is not UTF-8", displayPath(spelled.filePath())));
            continue;
        }
        makeFolder(target);
        made_.push_back(to);
        if (std::filesystem::copy_file(entry.path(), to, error)) {
            std::filesystem::permissions(to, std::filesystem::perms::owner_write, std::filesystem::perm_options::add,
                                         error);
        } else if (error == std::errc::permission_denied) {
            notes.push_back(fmt::format("Not copied: {}: {}", displayPath(spelled.filePath()), error.message()));
        } else {
            throw DiskError(target + '/' + spelled.fileName(), cannotWriteFile, error.message());
        }
    }
}

std::optional<Bytes> readDescriptionFile(const QString& folder) {
    const QFileInfoList files = QDir(folder).entryInfoList({"FILE_ID.DIZ"}, QDir::Files);
    try {
        return files.empty() ? std::nullopt : std::optional(readFileBytes(files[0].filePath(), limits::textBytes));
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace raptor
