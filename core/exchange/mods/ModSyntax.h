#pragma once

#include "core/base/Limits.h"
#include "core/files/Json.h"
#include "core/mod/Mod.h"

/// What the reader and the writer of mod files share.
namespace raptor::modSyntax {

inline constexpr int latestRapmod = 2;
inline constexpr int latestExtended = 1;
inline constexpr std::size_t rapmodBytes = 20 * limits::mebibyte;

/// The browser editor refuses unknown keys everywhere but in `requires`, so that is where these go.
inline constexpr std::array<std::pair<std::string_view, std::string ModInfo::*>, 3> infoKeys{
    {{"x-title", &ModInfo::title}, {"x-author", &ModInfo::author}, {"x-description", &ModInfo::description}}};
inline constexpr std::string_view deltaSectorKey = "x-delta-sector";

/// By Placement.
inline constexpr std::array<std::string_view, 3> placements{"same", "after", "last"};

/// The file's text, whatever its size.
std::string textOf(const Mod& mod);

/// A replaced picture's key in `requires`: "FILE0002.GLB#41".
std::string pictureKey(int archive, int index);

// Each of these throws an Error that names the node.

void requireObject(const JsonNode& node);
void allowOnlyKeys(const JsonNode& node, const std::vector<std::string_view>& keys);
int numberIn(const JsonNode& node, ValueRange range);
Bytes readBase64(const JsonNode& node);
/// In the extended form a name is its field's bytes as Latin-1, so that any survives.
ItemName readName(const JsonNode& node, bool isExtended);
/// Sets `fields` to the keys that the node has.
EnemyType readRecord(const JsonNode& node, FieldSet& fields, bool isExtended, std::type_identity<EnemyType>);
TileRecord readRecord(const JsonNode& node, FieldSet& fields, bool isExtended, std::type_identity<TileRecord>);

void writeName(JsonWriter& json, const ItemName& name);
void writeRecord(JsonWriter& json, const EnemyType& type, FieldSet fields);
void writeRecord(JsonWriter& json, const TileRecord& tile, FieldSet fields);

} // namespace raptor::modSyntax
