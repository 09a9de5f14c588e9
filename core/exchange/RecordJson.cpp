#include "core/exchange/RecordJson.h"

#include "core/base/Error.h"
#include "core/exchange/RecordImport.h"

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr int tileTableVersion = 1;

/// Ends the document.
template <typename Record>
std::string writeEntries(JsonWriter& json, const std::vector<Record>& records, int bank) {
    json.key("game").number(bank + 1);
    json.key("entries").beginArray();
    for (const Record& record : records) {
        writeRecordJson(json, record, Records<Record>::fields(), &ItemName::printable);
    }
    json.end();
    json.end();
    return json.result();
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

template <typename Record>
std::vector<Record> readEntries(const JsonNode& entries, const SpriteLibrary& current) {
    const GraphicNameReader names(current);
    int index = 0;
    const auto readName = [&](const JsonNode& node) {
        const QString name = node.text();
        try {
            return names.read(name, index++);
        } catch (const Error& error) {
            node.fail(error.what());
        }
    };
    return entries.list(maxImportedRecords, [&](const JsonNode& node) {
        return readRecordJson<Record>(node, Records<Record>::fields(), readName);
    });
}

} // namespace

std::string writeLibraryJson(const SpriteLibrary& library, int bank) {
    JsonWriter json;
    json.beginObject();
    return writeEntries(json, library.types, bank);
}

std::string writeTileTableJson(const TileTable& table, int bank) {
    JsonWriter json;
    json.beginObject();
    json.key("format").text("raptor-tile-table");
    json.key("version").number(tileTableVersion);
    return writeEntries(json, table.tiles, bank);
}

SpriteLibrary readLibraryJson(ByteView file, const SpriteLibrary& current) {
    const JsonNode entries = entriesOf(JsonNode::parse(file), "sprite library", "linkflat");
    return {readEntries<EnemyType>(entries, current), current.spare};
}

TileTable readTileTableJson(ByteView file, const TileTable& current) {
    const JsonNode root = JsonNode::parse(file);
    const JsonNode entries = entriesOf(root, "tile table", "iname");
    if (root.has("version") && root["version"].number({.min = 1}) > tileTableVersion) {
        root["version"].fail("this file is from a newer version of the editor");
    }
    return {readEntries<TileRecord>(entries, {}), current.spare};
}

} // namespace raptor
