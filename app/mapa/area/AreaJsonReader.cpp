#include "app/mapa/area/AreaJson.h"
#include "app/mapa/area/JsonValues.h"
#include "app/mapa/area/Vocabulary.h"
#include "core/base/Error.h"
#include "core/files/TextDecoding.h"

#include <QJsonObject>

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace raptor::mapa {
namespace {

constexpr int anyCount = std::numeric_limits<int>::max();

template <int Size, typename Read>
auto arrayFrom(const JsonNode& node, Read read) {
    node.arraySize(Size, Size);
    std::array<decltype(read(node)), Size> array{};
    std::ranges::copy(node.list(anyCount, read), array.begin());
    return array;
}

/// Many keys may be left out, so a misspelt one would otherwise be lost without a word.
void allowKeys(const JsonNode& node, const QStringList& allowed) {
    for (const QString& key : node.value().toObject().keys()) {
        if (!allowed.contains(key)) {
            node.fail(fmt::format("{} is not a key here; the keys are {}", quotedExcerpt(key),
                                  allowed.join(", ").toStdString()));
        }
    }
}

std::string nameFrom(const JsonNode& node) {
    return node.text().toLower().replace(u'_', u' ').replace(u'-', u' ').simplified().toStdString();
}

Point pointFrom(const JsonNode& node) {
    return arrayFrom<3>(node, floatFromJson);
}

std::uint32_t objectTypeFrom(const JsonNode& node, Version version) {
    if (!node.value().isString() || nameFrom(node).starts_with("0x")) {
        return wordFromJson(node);
    }
    const std::optional<std::uint32_t> type = objectTypeNamed(version, nameFrom(node));
    if (!type) {
        node.fail(fmt::format("{} has no object type {}", gameName(version), quotedExcerpt(node.text())));
    }
    return *type;
}

Object objectFrom(const JsonNode& node, Version version) {
    QStringList keys{"type", "visibility", "editorId", "transform", "reserved"};
    allowKeys(node, version == Version::Corruption ? keys << "guid" : keys);
    Object object{.type = objectTypeFrom(node["type"], version),
                  .visibility = wordFromJson(node["visibility"]),
                  .editorId = wordFromJson(node["editorId"])};
    object.transform =
        arrayFrom<3>(node["transform"], [](const JsonNode& row) { return arrayFrom<4>(row, floatFromJson); });
    if (node.has("guid")) {
        std::ranges::copy(hexFromJson(node["guid"], object.guid.size(), object.guid.size()), object.guid.begin());
    }
    if (node.has("reserved")) {
        object.reserved = arrayFrom<5>(node["reserved"], wordFromJson);
    }
    return object;
}

IndexList indicesFrom(const JsonNode& node, std::size_t vertices) {
    IndexList list{node["indices"].list(anyCount, [&](const JsonNode& each) {
        const auto index = static_cast<std::uint8_t>(each.integer(0, 255));
        if (index >= vertices) {
            each.fail(fmt::format("index {} is out of range: there are {} vertices", index, vertices));
        }
        return index;
    })};
    if (node.has("padding")) {
        std::ranges::copy(hexFromJson(node["padding"], 0, list.padding.size()), list.padding.begin());
    }
    return list;
}

PrimitiveKind primitiveKindFrom(const JsonNode& node) {
    const auto found = std::ranges::find(primitiveNames, nameFrom(node), &PrimitiveName::name);
    if (found == primitiveNames.end()) {
        node.fail(quotedExcerpt(node.text()) + " is no kind of primitive");
    }
    return found->kind;
}

Surface surfaceFrom(const JsonNode& node, std::size_t vertices) {
    allowKeys(node, {"normal", "centre", "primitives", "borders"});
    Surface surface{.normal = pointFrom(node["normal"]), .centre = pointFrom(node["centre"])};
    surface.primitives = node["primitives"].list(anyCount, [&](const JsonNode& each) {
        allowKeys(each, {"kind", "indices", "padding"});
        return Primitive{primitiveKindFrom(each["kind"]), indicesFrom(each, vertices)};
    });
    surface.borders = node["borders"].list(anyCount, [&](const JsonNode& each) {
        allowKeys(each, {"indices", "padding"});
        return indicesFrom(each, vertices);
    });
    return surface;
}

TablePlace placeFrom(const JsonNode& node) {
    allowKeys(node, {"surface", "table", "gap", "overlap"});
    const std::string table = nameFrom(node["table"]);
    if (table != "primitives" && table != "borders") {
        node["table"].fail(R"(expected "primitives" or "borders")");
    }
    TablePlace place{static_cast<int>(node["surface"].integer(0, anyCount)),
                     table == "borders" ? TableKind::Borders : TableKind::Primitives};
    place.gap = node.has("gap") ? hexFromJson(node["gap"], 0, anyCount) : Bytes();
    place.overlap = node.has("overlap") ? wordFromJson(node["overlap"]) : 0;
    return place;
}

Layout layoutFrom(const JsonNode& node) {
    allowKeys(node, {"tables", "ending", "environment"});
    Layout layout;
    if (node.has("tables")) {
        layout.tables = node["tables"].list(anyCount, placeFrom);
    }
    if (node.has("ending")) {
        layout.ending = hexFromJson(node["ending"], 0, anyCount);
    }
    if (node.has("environment")) {
        const JsonNode block = node["environment"];
        layout.environment = {wordFromJson(block["size"]), wordFromJson(block["count"]),
                              hexFromJson(block["bytes"], 0, anyCount)};
    }
    return layout;
}

std::string variableFrom(const JsonNode& node) {
    const QString text = node.text();
    if (std::ranges::any_of(text, [](QChar each) { return each.isNull() || each.unicode() > 0xFF; })) {
        node.fail("a variable may hold only the characters U+0001 to U+00FF");
    }
    return text.toLatin1().toStdString();
}

Version versionFrom(const JsonNode& root) {
    if (root.value()["format"] != "mapa") {
        throw Error(R"(this is not a MAPA area: its "format" is not "mapa")");
    }
    if (const std::uint32_t found = wordFromJson(root["formatVersion"]); found != jsonFormatVersion) {
        root["formatVersion"].fail(fmt::format("this program reads {}, not {}", jsonFormatVersion, found));
    }
    const std::uint32_t number = wordFromJson(root["version"]);
    return within("version", [&] { return versionOf(number); });
}

} // namespace

Area readAreaJson(ByteView file) {
    const JsonNode root = JsonNode::parse(file);
    Area area{.version = versionFrom(root)};
    QStringList keys{"format", "formatVersion", "version",  "type",     "visibility",
                     "bounds", "objects",       "vertices", "surfaces", "layout"};
    if (area.version != Version::Prime) {
        keys << "adjustment";
    }
    if (area.version == Version::Corruption) {
        keys << "unknown" << "environment";
    }
    allowKeys(root, keys);

    area.type = wordFromJson(root["type"]);
    area.visibility = wordFromJson(root["visibility"]);
    area.boundsMin = pointFrom(root["bounds"]["min"]);
    area.boundsMax = pointFrom(root["bounds"]["max"]);
    area.adjustment = root.has("adjustment") ? pointFrom(root["adjustment"]) : Point{};
    area.unknown = root.has("unknown") ? wordFromJson(root["unknown"]) : 0;
    if (root.has("environment")) {
        area.environment = root["environment"].list(anyCount, variableFrom);
    }
    area.objects = root["objects"].list(anyCount, [&](const JsonNode& node) { return objectFrom(node, area.version); });
    area.vertices = root["vertices"].list(anyCount, pointFrom);
    area.surfaces =
        root["surfaces"].list(anyCount, [&](const JsonNode& node) { return surfaceFrom(node, area.vertices.size()); });
    area.layout = root.has("layout") ? layoutFrom(root["layout"]) : Layout();
    return area;
}

} // namespace raptor::mapa
