#include "core/files/FileSigns.h"

#include "core/base/Signature.h"
#include "core/files/Files.h"

#include <QFileInfo>

namespace raptor {
namespace {

bool startsWithAny(const QString& path, std::initializer_list<std::string_view> tags) {
    constexpr int longestTag = 8;
    QFile file(path);
    // Opening a pipe would wait for its writer.
    const QByteArray start =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(longestTag) : QByteArray();
    return std::ranges::any_of(tags, [&](std::string_view tag) { return hasTag(viewOf(start), tag); });
}

bool endsInAny(const QString& path, const QStringList& suffixes) {
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace

bool isPackedFile(const QString& path) {
    return startsWithAny(path, {"PK\x03\x04", "PK\x05\x06", "7z\xBC\xAF", "Rar!\x1A"}) &&
           !endsInAny(path, {"xlsx", "ods", "numbers", "docx", "odt", "ora", "kra", "mscz", "mxl"});
}

void requireUnpacked(const QString& path) {
    if (isPackedFile(path)) {
        throw fileError(path, "this is a zip or another packed file; unpack it first, and use what is in it");
    }
}

bool isProgramFile(const QString& path) {
    return (QFileInfo(path).isFile() && endsInAny(path, {"exe", "com", "bat"})) ||
           startsWithAny(path, {"MZ", "\177ELF", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA\xBE", "#!"});
}

} // namespace raptor
