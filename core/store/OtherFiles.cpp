#include "core/store/OtherFiles.h"

#include "core/base/Limits.h"
#include "core/store/LockedFolder.h"

#include <QDir>
#include <QFileInfo>

#include <fmt/format.h>

#include <deque>

namespace raptor {
namespace {

// Archives may lie among someone's downloads, which are no part of the game.
constexpr qint64 mostBytes = 1024 * limits::mebibyte;
constexpr int mostEntries = 5000;

/// Paths relative to the source, the shallowest first.
QStringList listFiles(const QString& source, const QString& target, std::vector<std::string>& notes) {
    QStringList files;
    qint64 bytes = 0;
    int entries = 0;
    for (std::deque<QString> folders{source}; !folders.empty(); folders.pop_front()) {
        const QDir folder(folders.front());
        for (const QFileInfo& entry : folder.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
            const QString name = entry.fileName();
            if (slotOfFile(name) || LockedFolder::isTemporary(name)) {
                continue;
            }
            bytes += entry.isFile() && std::cmp_less_equal(entry.size(), limits::archiveBytes) ? entry.size() : 0;
            if (++entries > mostEntries || bytes > mostBytes) {
                notes.push_back(fmt::format("{} holds more than {} files or {} MiB, so not all of them were copied.",
                                            displayPath(source), mostEntries, mostBytes / limits::mebibyte));
                return files;
            }
            if (name == backupsName) {
                continue;
            }
            if (entry.isFile()) {
                files.append(QDir(source).relativeFilePath(entry.filePath()));
            } else if (entry.isSymbolicLink()) {
                notes.push_back(
                    fmt::format("{} is a link to a folder, and was not copied.", displayPath(entry.filePath())));
            } else if (!name.startsWith('.') && entry.filePath() != target && !isGameFolder(entry.filePath())) {
                folders.push_back(entry.filePath());
            }
        }
    }
    return files;
}

} // namespace

OtherFiles::~OtherFiles() {
    for (const QString& path : std::as_const(made_)) {
        if (!QDir().rmdir(path)) {
            QFile::remove(path);
        }
    }
}

void OtherFiles::makeFolder(const QString& path) {
    made_ = missingFolders(path) + made_;
    disk_.makeFolder(path);
}

std::vector<std::string> OtherFiles::copy(const QString& source, const QString& target) {
    std::vector<std::string> notes;
    if (!QFileInfo(source).isDir()) {
        notes.push_back(fmt::format("{} is gone, so only the archives were written.", displayPath(source)));
        return notes;
    }
    for (const QString& file : listFiles(source, target, notes)) {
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
        made_.prepend(to);
        // A program stays executable, and a copy from a CD becomes writable.
        QFile::setPermissions(to, QFile::permissions(from) | QFile::ReadOwner | QFile::WriteOwner);
    }
    return notes;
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
