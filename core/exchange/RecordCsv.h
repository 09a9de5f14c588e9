#pragma once

#include "core/base/Notes.h"
#include "core/format/SpriteLibrary.h"
#include "core/format/TileTable.h"
#include "core/project/ItemKind.h"

namespace raptor {

enum class IndexColumn : std::uint8_t { No, Yes };

/// UTF-8 with commas: a header of the engine's field names, then a line a record.
std::string writeLibraryCsv(const SpriteLibrary& library, IndexColumn numbering = IndexColumn::No);
std::string writeTileTableCsv(const TileTable& table, IndexColumn numbering = IndexColumn::No);

/// The file replaces all records, and must have every column. With an `index` column it instead changes just the
/// records and fields that it names in `current`, and may append.
SpriteLibrary readLibraryCsv(ByteView file, const SpriteLibrary& current, Notes& notes);
TileTable readTileTableCsv(ByteView file, const TileTable& current, Notes& notes);

/// A sprite library or a tile table, by whose fields the header names more of. Both if it is even, and none for any
/// other file.
std::vector<ItemKind> kindsOfCsv(ByteView file);

} // namespace raptor
