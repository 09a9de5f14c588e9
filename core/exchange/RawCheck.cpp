#include "core/exchange/RawCheck.h"

#include "core/base/Error.h"
#include "core/format/InstrumentBank.h"
#include "core/format/Mus.h"
#include "core/format/Picture.h"
#include "core/format/SoundEffect.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

void require(bool condition, const char* cause) {
    if (!condition) {
        throw Error(cause);
    }
}

/// Tables have no signature, and a few odd records are normal, so the majority decides.
template <typename Records, typename Predicate>
bool holdsForMost(const Records& records, Predicate isPlausible) {
    return std::ranges::count_if(records, isPlausible) * 2 > std::ssize(records);
}

void requireLibrary(ByteView data) {
    const SpriteLibrary library = decodeSpriteLibrary(data);
    require(library.spare.empty(), "its size is not a multiple of 528 bytes");
    require(holdsForMost(library.types,
                         [](const EnemyType& type) {
                             const std::string_view name = type.iname.text();
                             return name.size() > 1 && name == type.iname.printable() &&
                                    int16Range.contains(type.num_frames);
                         }),
            "its records do not name pictures");
}

void requireTileTable(ByteView data) {
    const TileTable table = decodeTileTable(data);
    require(table.spare.empty(), "its size is not a multiple of 8 bytes");
    const auto namesTile = [&](const TileRecord& tile) { return hasIndex(table.tiles, tile.linkflat); };
    require(holdsForMost(table.tiles, namesTile), "its records do not name tiles");
    // A library is mostly zeros, which would pass for references to tile 0.
    require(table.tiles.size() < 3 ||
                holdsForMost(table.tiles, [](const TileRecord& tile) { return tile != TileRecord{0, 0, 0}; }),
            "its records are mostly empty");
}

void requireShape(ByteView data, ItemKind kind) {
    switch (kind) {
    case ItemKind::Marker: return require(data.empty(), "a marker holds no data");
    case ItemKind::Map: {
        const Level level = decodeLevel(data);
        return require(level.sizeFieldExcess == 0 || level.offsetField == Level::actorsOffset, "it has no map header");
    }
    case ItemKind::SpriteLibrary: return requireLibrary(data);
    case ItemKind::TileTable: return requireTileTable(data);
    case ItemKind::Tile:
    case ItemKind::Picture: return require(!decodePicture(data).pixels.empty(), "it has no pixels");
    case ItemKind::Palette: decodePalette(data); return require(std::ranges::max(data) < 64, "it has values above 63");
    case ItemKind::Text: return require(std::ranges::count(data, 0) <= 1, "it is binary data");
    case ItemKind::TextScreen: return require(data.size() == textScreenBytes, "it does not have 4000 bytes");
    case ItemKind::Song: return require(hasMusSignature(data), "it has no MUS header");
    case ItemKind::InstrumentBank: decodeInstrumentBank(data); return;
    case ItemKind::DigitalSound: decodeSoundEffect(data); return;
    default: return;
    }
}

} // namespace

void requireRawDataOfKind(ByteView data, ItemKind kind) {
    require(!data.empty() || kind == ItemKind::Marker, "the file is empty");
    const ItemKind found = kindOfContent(data);
    const ItemKind wanted = kind == ItemKind::Tile ? ItemKind::Picture : kind;
    if (found != ItemKind::Other && found != wanted) {
        throw Error(fmt::format("this is {}, not {}", kindWithArticle(found), kindWithArticle(kind)));
    }
    within(fmt::format("this is not {}", kindWithArticle(kind)), [&] { requireShape(data, kind); });
}

} // namespace raptor
