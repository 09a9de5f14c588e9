#include "core/store/ArchiveFiles.h"

#include "core/base/Limits.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace raptor {

std::optional<int> archiveNumberOf(const QString& fileName) {
    static const QRegularExpression pattern(R"(\AFILE([0-9]{4})\.GLB\z)", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(fileName);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

bool isArchiveName(const QString& fileName) {
    return archiveNumberOf(fileName).value_or(archiveCount) < archiveCount;
}

std::optional<int> slotOfFile(const QString& fileName) {
    if (fileName.compare(namesFileName, Qt::CaseInsensitive) == 0) {
        return namesSlot;
    }
    if (fileName.compare(modsFileName, Qt::CaseInsensitive) == 0) {
        return modsSlot;
    }
    return isArchiveName(fileName) ? archiveNumberOf(fileName) : std::nullopt;
}

std::array<QStringList, archiveCount> listArchiveFiles(const QString& folder) {
    std::array<QStringList, archiveCount> names;
    std::copy_n(listGameFiles(folder).begin(), archiveCount, names.begin());
    return names;
}

std::array<QStringList, gameFileCount> listGameFiles(const QString& folder) {
    std::array<QStringList, gameFileCount> names;
    if (folder.isEmpty()) {
        return names;
    }
    for (const QString& name : QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::Hidden, QDir::Unsorted)) {
        if (const std::optional<int> slot = slotOfFile(name)) {
            names[*slot].append(name);
        }
    }
    // Releases of the game use all upper or all lower case.
    const auto rank = [](const QString& name) { return std::tuple(!name.isUpper(), !name.isLower(), name); };
    for (QStringList& twins : names) {
        std::ranges::sort(twins, {}, rank);
    }
    return names;
}

Archive readArchive(const QString& path) {
    Bytes file = readFileBytes(path, limits::archiveBytes);
    return withinFile(path, [&] { return Archive::decode(std::move(file)); });
}

bool holdsArchive(const Bytes& file, const Archive& archive) {
    try {
        return file == archive.encode() || Archive::decode(file) == archive;
    } catch (const Error&) {
        return false;
    }
}

FileContent FileContent::of(const QString& name, Bytes data) {
    std::string hash = sha256Of(data);
    return {name, std::make_shared<const Bytes>(std::move(data)), std::move(hash)};
}

} // namespace raptor
