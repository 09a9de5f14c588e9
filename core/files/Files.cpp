#include "core/files/Files.h"

#include "core/base/Limits.h"
#include "core/files/Disk.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace raptor {
namespace {

Error tooLarge(const QString& path, std::size_t limit) {
    return fileError(path, limit % limits::mebibyte == 0
                               ? fmt::format("the file is larger than the limit of {} MiB", limit / limits::mebibyte)
                               : fmt::format("the file is larger than the limit of {} bytes", limit));
}

/// QCollator orders numbers only in some locales.
QString sortKey(const QString& path) {
    static const QRegularExpression part(R"(\d+|\D+)");
    constexpr int numberWidth = 20;
    QString key;
    for (const QRegularExpressionMatch& match : part.globalMatch(QFileInfo(path).completeBaseName().toLower())) {
        const QString text = match.captured();
        key += text.front().isDigit() ? text.rightJustified(numberWidth, u'0') : text;
    }
    return key;
}

} // namespace

std::string displayPath(const QString& path) {
    std::string shown;
    for (const char byte : QDir::toNativeSeparators(path).toStdString()) {
        if (byte == '\n' || byte == '\r') {
            shown += byte == '\n' ? "\\n" : "\\r";
        } else if (const auto code = static_cast<std::uint8_t>(byte); code < ' ') {
            shown += fmt::format("\\x{:02X}", code);
        } else {
            shown += byte;
        }
    }
    return shown;
}

Error fileError(const QString& path, std::string_view cause) {
    return {displayPath(path), cause};
}

Bytes readFileBytes(const QString& path, std::size_t limit) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw fileError(path, "there is no such file");
    }
    // A pipe or a device has no size to check, and may never end.
    if (!info.isFile()) {
        throw fileError(path, info.isDir() ? "this is a folder, not a file" : "this is not an ordinary file");
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw fileError(path, "cannot read the file: " + file.errorString().toStdString());
    }
    const qint64 size = file.size();
    if (std::cmp_greater(size, limit)) {
        throw tooLarge(path, limit);
    }
    Bytes data(size);
    const qint64 count = size == 0 ? 0 : file.read(reinterpret_cast<char*>(data.data()), size);
    if (count < 0) {
        throw fileError(path, "cannot read the file: " + file.errorString().toStdString());
    }
    data.resize(count);
    return data;
}

void writeFileAtomically(const QString& path, ByteView data) {
    constexpr int mostLinks = 40;
    requireReplaceable(path);
    QFileInfo target(path);
    createFolder(target.absolutePath());
    for (int link = 0; link < mostLinks && target.isSymbolicLink(); ++link) {
        target.setFile(target.symLinkTarget());
    }
    // No lock keeps another program from writing the same file, so the temporary name is this call's own.
    const QString tag = u'.' + QString::number(QRandomGenerator::global()->generate(), 36);
    onBehalfOf(path, cannotWriteFile, [&] { Disk().writeWhole(target.filePath(), data, {.model = path}, tag); });
}

void sortByName(QStringList& paths) {
    std::ranges::stable_sort(paths, {}, sortKey);
}

void createFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    if (!QFileInfo(path).isDir()) {
        throw DiskError(path, "cannot create the folder", error.message());
    }
}

std::string sha256Of(ByteView data) {
    const QByteArrayView view(data.data(), static_cast<qsizetype>(data.size()));
    return QCryptographicHash::hash(view, QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace raptor
