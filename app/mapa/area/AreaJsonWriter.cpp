#include "app/mapa/area/AreaJson.h"
#include "app/mapa/area/JsonValues.h"
#include "app/mapa/area/UsualLayout.h"
#include "app/mapa/area/Vocabulary.h"
#include "core/files/Files.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace raptor::mapa {
namespace {

QJsonValue wordToJson(std::uint32_t word) {
    return qint64{word};
}

QJsonObject objectToJson(const Object& object, Version version) {
    QJsonObject json{{"type", wordToJson(object.type)},
                     {"visibility", wordToJson(object.visibility)},
                     {"editorId", wordToJson(object.editorId)},
                     {"transform", arrayOf(object.transform, floatsToJson)}};
    if (version == Version::Corruption) {
        json["guid"] = hexToJson(object.guid);
    }
    if (object.reserved != Object::usualReserved) {
        json["reserved"] = arrayOf(object.reserved, wordToJson);
    }
    return json;
}

QJsonObject indicesToJson(const IndexList& list) {
    QJsonObject json{{"indices", arrayOf(list.indices, wordToJson)}};
    if (list.padding != IndexList().padding) {
        json["padding"] = hexToJson(ByteView(list.padding).first(paddingAfter(list.indices.size())));
    }
    return json;
}

QJsonObject primitiveToJson(const Primitive& primitive) {
    QJsonObject json = indicesToJson(primitive.list);
    json["kind"] = toQString(std::ranges::find(primitiveNames, primitive.kind, &PrimitiveName::kind)->name);
    return json;
}

QJsonObject surfaceToJson(const Surface& surface) {
    return {{"normal", floatsToJson(surface.normal)},
            {"centre", floatsToJson(surface.centre)},
            {"primitives", arrayOf(surface.primitives, primitiveToJson)},
            {"borders", arrayOf(surface.borders, indicesToJson)}};
}

QJsonObject placeToJson(const TablePlace& place) {
    QJsonObject json{{"surface", place.surface},
                     {"table", place.kind == TableKind::Primitives ? "primitives" : "borders"}};
    if (!place.gap.empty()) {
        json["gap"] = hexToJson(place.gap);
    }
    if (place.overlap > 0) {
        json["overlap"] = wordToJson(place.overlap);
    }
    return json;
}

QJsonObject layoutToJson(const Layout& layout) {
    QJsonObject json;
    if (!layout.tables.empty()) {
        json["tables"] = arrayOf(layout.tables, placeToJson);
    }
    if (layout.ending) {
        json["ending"] = hexToJson(*layout.ending);
    }
    if (const std::optional<EnvironmentBlock>& block = layout.environment) {
        json["environment"] = QJsonObject{
            {"size", wordToJson(block->size)}, {"count", wordToJson(block->count)}, {"bytes", hexToJson(block->bytes)}};
    }
    return json;
}

} // namespace

QJsonObject headerToJson(const Area& area) {
    QJsonObject json{
        {"version", static_cast<int>(area.version)},
        {"type", wordToJson(area.type)},
        {"visibility", wordToJson(area.visibility)},
        {"bounds", QJsonObject{{"min", floatsToJson(area.boundsMin)}, {"max", floatsToJson(area.boundsMax)}}}};
    if (area.version != Version::Prime) {
        json["adjustment"] = floatsToJson(area.adjustment);
    }
    if (area.version == Version::Corruption) {
        json["unknown"] = wordToJson(area.unknown);
        // Latin-1 has a character for every byte.
        json["environment"] = arrayOf(area.environment, [](const std::string& text) {
            return QString::fromLatin1(text.data(), std::ssize(text));
        });
    }
    return json;
}

QByteArray writeAreaJson(const Area& area) {
    QJsonObject json = headerToJson(area);
    json["format"] = "mapa";
    json["formatVersion"] = jsonFormatVersion;
    json["objects"] = arrayOf(area.objects, [&](const Object& object) { return objectToJson(object, area.version); });
    json["vertices"] = arrayOf(area.vertices, floatsToJson);
    json["surfaces"] = arrayOf(area.surfaces, surfaceToJson);
    if (area.layout != Layout()) {
        json["layout"] = layoutToJson(area.layout);
    }
    return QJsonDocument(json).toJson();
}

} // namespace raptor::mapa
