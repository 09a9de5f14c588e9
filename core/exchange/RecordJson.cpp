#include "core/exchange/RecordJson.h"

#include "core/base/Error.h"
#include "core/exchange/RecordImport.h"
#include "core/files/Json.h"
#include "core/format/EnemyFields.h"

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr int tileTableVersion = 1;

template <typename Record>
void writeNumbers(JsonWriter& json, const Record& record, std::span<const Field<Record>> fields) {
    for (const auto& [member, info] : fields) {
        json.key(info.name).number(record.*member);
    }
}

template <typename Record>
void readNumbers(const JsonNode& node, Record& record, std::span<const Field<Record>> fields) {
    for (const auto& [member, info] : fields) {
        record.*member = static_cast<std::int32_t>(node[info.name].integer(info.storable.min, info.storable.max));
    }
}

/// Libraries and tile tables have the same shape, so a key of the other's first record tells them apart.
JsonNode entriesOf(const JsonNode& root, std::string_view kind, std::string_view foreignKey) {
    if (!root.has("entries")) {
        throw Error(fmt::format(R"(this is not a {}: it has no "entries")", kind));
    }
    JsonNode entries = root["entries"];
    if (entries.arraySize(0, maxImportedRecords) > 0 && entries.at(0).has(foreignKey)) {
        throw Error(fmt::format(R"(this is not a {}: its entries have "{}")", kind, foreignKey));
    }
    return entries;
}

EnemyType readType(const JsonNode& node, const GraphicNameReader& names, int index) {
    EnemyType type;
    const QString name = node["iname"].text();
    try {
        type.iname = names.read(name, index);
    } catch (const Error& error) {
        node["iname"].fail(error.what());
    }
    readNumbers(node, type, enemyFields());
    for (const EnemyArrayField& field : enemyArrayFields()) {
        const JsonNode array = node[field.name];
        const std::span<std::int16_t> elements = field.elements(type);
        const int size = array.arraySize(countOf(elements), countOf(elements));
        for (int element = 0; element < size; ++element) {
            elements[element] = static_cast<std::int16_t>(array.at(element).integer(int16Range.min, int16Range.max));
        }
    }
    return type;
}

} // namespace

std::string writeLibraryJson(const SpriteLibrary& library, int bank) {
    JsonWriter json;
    json.beginObject();
    json.key("game").number(bank + 1);
    json.key("entries").beginArray();
    for (const EnemyType& type : library.types) {
        json.beginObject();
        json.key("iname").text(type.iname.printable());
        writeNumbers(json, type, enemyFields());
        for (const EnemyArrayField& field : enemyArrayFields()) {
            json.key(field.name).beginArray();
            for (const std::int16_t value : field.values(type)) {
                json.number(value);
            }
            json.end();
        }
        json.end();
    }
    json.end();
    json.end();
    return json.result();
}

std::string writeTileTableJson(const TileTable& table, int bank) {
    JsonWriter json;
    json.beginObject();
    json.key("format").text("raptor-tile-table");
    json.key("version").number(tileTableVersion);
    json.key("game").number(bank + 1);
    json.key("entries").beginArray();
    for (const TileRecord& tile : table.tiles) {
        json.beginObject();
        writeNumbers(json, tile, tileFields());
        json.end();
    }
    json.end();
    json.end();
    return json.result();
}

SpriteLibrary readLibraryJson(ByteView file, const SpriteLibrary& current) {
    const JsonNode entries = entriesOf(JsonNode::parse(file), "sprite library", "linkflat");
    const GraphicNameReader names(current);
    SpriteLibrary library{{}, current.spare};
    for (int index = 0, count = entries.arraySize(0, maxImportedRecords); index < count; ++index) {
        library.types.push_back(readType(entries.at(index), names, index));
    }
    return library;
}

TileTable readTileTableJson(ByteView file, const TileTable& current) {
    const JsonNode root = JsonNode::parse(file);
    const JsonNode entries = entriesOf(root, "tile table", "iname");
    if (root.has("version") && root["version"].integer(1, ValueRange{}.max) > tileTableVersion) {
        root["version"].fail("this file is from a newer version of the editor");
    }
    TileTable table{std::vector<TileRecord>(entries.arraySize(0, maxImportedRecords)), current.spare};
    for (int index = 0; index < countOf(table.tiles); ++index) {
        readNumbers(entries.at(index), table.tiles[index], tileFields());
    }
    return table;
}

} // namespace raptor
