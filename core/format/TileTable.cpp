#include "core/format/TileTable.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Error.h"

#include <fmt/format.h>

#include <array>

namespace raptor {
namespace {

constexpr std::size_t tileRecordSize = 8;

constexpr auto tileFieldList = std::to_array<TileField>({
    {&TileRecord::linkflat,
     {"linkflat",
      "Destroyed tile",
      "The tile shown once it is destroyed. A tile that names itself is indestructible.",
      Subject::Appearance,
      {0, int16Range.max}}},
    {&TileRecord::bonus,
     {"bonus",
      "Hit points",
      "The damage that it withstands. Below 0 it blows up as soon as it comes on screen.",
      Subject::Toughness,
      {-1, int16Range.max},
      Unit::None,
      {},
      int16Range}},
    {&TileRecord::bounty,
     {"bounty",
      "Bounty",
      "The reward for destroying it.",
      Subject::Toughness,
      {0, int16Range.max},
      Unit::Credits,
      {},
      int16Range}},
});

} // namespace

std::span<const TileField> tileFields() {
    return tileFieldList;
}

TileTable decodeTileTable(ByteView data) {
    ByteReader reader(data);
    TileTable table;
    table.tiles.resize(data.size() / tileRecordSize);
    for (TileRecord& tile : table.tiles) {
        tile.linkflat = reader.i32();
        tile.bonus = reader.i16();
        tile.bounty = reader.i16();
    }
    const ByteView spare = reader.bytes(reader.remaining());
    table.spare.assign(spare.begin(), spare.end());
    return table;
}

Bytes encodeTileTable(const TileTable& table) {
    ByteWriter writer;
    for (int index = 0; index < countOf(table.tiles); ++index) {
        const TileRecord& tile = table.tiles[index];
        for (const auto& [member, info] : tileFieldList) {
            if (!info.storable.contains(tile.*member)) {
                throw Error(fmt::format("tile {}", index),
                            fmt::format("{} is {}, outside {}..{}", info.name, tile.*member, info.storable.min,
                                        info.storable.max));
            }
        }
        writer.int32(tile.linkflat);
        writer.int16(tile.bonus);
        writer.int16(tile.bounty);
    }
    writer.bytes(table.spare);
    return writer.take();
}

} // namespace raptor
