#include "app/mapa/area/AreaJson.h"
#include "app/mapa/area/AreaViews.h"
#include "app/mapa/area/JsonValues.h"
#include "app/mapa/area/Vocabulary.h"
#include "core/files/Files.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <fmt/format.h>

namespace raptor::mapa {
namespace {

std::vector<std::pair<const char*, std::size_t>> countsOf(const Area& area) {
    std::size_t primitives = 0;
    std::size_t borders = 0;
    for (const Surface& surface : area.surfaces) {
        primitives += surface.primitives.size();
        borders += surface.borders.size();
    }
    return {{"objects", area.objects.size()},
            {"vertices", area.vertices.size()},
            {"surfaces", area.surfaces.size()},
            {"primitives", primitives},
            {"borders", borders}};
}

std::string pointText(const Point& point) {
    return fmt::format("({}, {}, {})", point[0].value(), point[1].value(), point[2].value());
}

std::string withMeaning(std::uint32_t value, std::string_view meaning) {
    return meaning == "unknown" ? std::to_string(value) : fmt::format("{} ({})", value, meaning);
}

/// Keeps a file's bytes from steering the terminal.
std::string printable(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) {
        text += byte >= ' ' && byte <= '~' ? std::string(1, byte)
                                           : fmt::format("\\x{:02X}", static_cast<std::uint8_t>(byte));
    }
    return text;
}

std::string objectLine(const Area& area, int number) {
    const Object& object = area.objects[number];
    const std::string name = objectTypeName(area.version, object.type);
    return fmt::format("{:>6}  {:<24}  {:<34}  0x{:08X}  {}\n", number,
                       withMeaning(object.type, objectTypeNamed(area.version, name) ? name : "unknown"),
                       withMeaning(object.visibility, objectVisibilityName(object.visibility)), object.editorId,
                       pointText(object.position()));
}

QJsonObject objectJson(const Object& object, Version version) {
    return {{"type", qint64{object.type}},
            {"typeName", toQString(objectTypeName(version, object.type))},
            {"visibility", qint64{object.visibility}},
            {"visibilityName", toQString(objectVisibilityName(object.visibility))},
            {"editorId", qint64{object.editorId}},
            {"position", floatsToJson(object.position())}};
}

} // namespace

std::string infoText(const Area& area) {
    std::string text;
    const auto add = [&](std::string_view label, const auto& value) {
        text += fmt::format("{:<13}{}\n", label, value);
    };
    add("version", withMeaning(static_cast<std::uint32_t>(area.version), gameName(area.version)));
    add("type", withMeaning(area.type, areaTypeName(area.version, area.type)));
    add("visibility", withMeaning(area.visibility, areaVisibilityName(area.visibility)));
    add("bounds", pointText(area.boundsMin) + " to " + pointText(area.boundsMax));
    if (area.version != Version::Prime) {
        add("adjustment", pointText(area.adjustment));
    }
    if (area.version == Version::Corruption) {
        add("unknown", area.unknown);
    }
    for (const std::string& variable : area.environment) {
        add("environment", printable(variable));
    }
    for (const auto& [label, count] : countsOf(area)) {
        add(label, count);
    }
    if (!area.objects.empty()) {
        text += fmt::format("\nobject  {:<24}  {:<34}  editor id   position\n", "type", "visibility");
    }
    for (int number = 0; number < countOf(area.objects); ++number) {
        text += objectLine(area, number);
    }
    return text;
}

std::string infoJson(const Area& area) {
    QJsonObject counts;
    for (const auto& [label, count] : countsOf(area)) {
        counts[label] = static_cast<qint64>(count);
    }
    QJsonObject json = headerToJson(area);
    json["game"] = toQString(gameName(area.version));
    json["typeName"] = toQString(areaTypeName(area.version, area.type));
    json["visibilityName"] = toQString(areaVisibilityName(area.visibility));
    json["counts"] = counts;
    json["objects"] = arrayOf(area.objects, [&](const Object& object) { return objectJson(object, area.version); });
    return QJsonDocument(json).toJson().toStdString();
}

} // namespace raptor::mapa
