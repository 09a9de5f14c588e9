#pragma once

#include "core/base/Bytes.h"
#include "core/base/Field.h"

namespace raptor {

/// One FLATS record. `bonus` (hit points) and `bounty` are 16 bits in the file.
struct TileRecord {
    std::int32_t linkflat = 0;
    std::int32_t bonus = -1;
    std::int32_t bounty = 0;

    bool operator==(const TileRecord&) const = default;
};

struct TileTable {
    std::vector<TileRecord> tiles;
    /// Bytes after the last whole record.
    Bytes spare;

    bool isDestructible(int tile) const { return hasIndex(tiles, tile) && tiles[tile].linkflat != tile; }
    bool operator==(const TileTable&) const = default;
};

using TileField = Field<TileRecord>;

/// In file order.
std::span<const TileField> tileFields();

TileTable decodeTileTable(ByteView data);
/// Throws if a value does not fit its field.
Bytes encodeTileTable(const TileTable& table);

} // namespace raptor
