#include "app/mapa/area/AreaFiles.h"

#include "app/mapa/area/AreaFile.h"
#include "app/mapa/area/AreaJson.h"
#include "app/mapa/area/AreaViews.h"
#include "core/base/Limits.h"
#include "core/files/Files.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <map>

namespace raptor::mapa {
namespace {

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

/// A file that this program would refuse to read is not written.
void requireReadable(std::size_t size, std::size_t limit, std::string_view format) {
    if (size > limit) {
        throw Error(fmt::format("as {} it would be larger than the limit of {} MiB", format, limit / limits::mebibyte));
    }
}

QByteArray asMapa(const Area& area) {
    const Bytes file = encodeArea(area);
    requireReadable(file.size(), limits::mediaBytes, "MAPA");
    return toQByteArray(file);
}

QByteArray asJson(const Area& area) {
    // Every part is larger in JSON, so this spares building a document that is bound to be refused.
    requireReadable(encodeArea(area).size(), limits::textBytes, "JSON");
    QByteArray json = writeAreaJson(area);
    requireReadable(json.size(), limits::textBytes, "JSON");
    return json;
}

} // namespace

Area loadArea(const QString& path) {
    const bool isJson = extensionOf(path) == "json";
    const Bytes file = readFileBytes(path, isJson ? limits::textBytes : limits::mediaBytes);
    return withinFile(path, [&] { return isJson ? readAreaJson(file) : decodeArea(file); });
}

void convertArea(const QString& in, const QString& out) {
    const std::map<QString, QByteArray (*)(const Area&)> writers{
        {"mapa", asMapa},
        {"json", asJson},
        {"obj", [](const Area& area) { return QByteArray::fromStdString(writeObj(area)); }},
        {"svg", [](const Area& area) { return QByteArray::fromStdString(writeSvg(area)); }},
    };
    const auto writer = writers.find(extensionOf(out));
    if (writer == writers.end()) {
        throw fileError(out, "the name must end with .mapa, .json, .obj or .svg");
    }
    const Area area = loadArea(in);
    writeFileAtomically(out, viewOf(withinFile(in, [&] { return writer->second(area); })));
}

} // namespace raptor::mapa
