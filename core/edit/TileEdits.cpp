#include "core/edit/TileEdits.h"

#include "core/base/Error.h"
#include "core/edit/PictureEdits.h"
#include "core/edit/Usage.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/project/ItemUses.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace raptor {
namespace {

constexpr std::size_t tilePixels = std::size_t{tileSize} * tileSize;

/// The median of the bank's destructible tiles.
int usualHitPoints(const TileTable& table) {
    constexpr int withoutExample = 20;
    std::vector<int> strengths;
    for (int tile = 0; tile < countOf(table.tiles); ++tile) {
        if (table.isDestructible(tile) && table.tiles[tile].bonus > 0) {
            strengths.push_back(table.tiles[tile].bonus);
        }
    }
    std::ranges::sort(strengths);
    return strengths.empty() ? withoutExample : strengths[strengths.size() / 2];
}

/// An archive that is too short to hold the built-in items has none to move, unless its enemy types are in place.
bool movesBuiltInItem(const Project& project, ItemId place) {
    constexpr ItemId firstLibrary{1, 252};
    const bool movesLibrary = place.archive == firstLibrary.archive && place <= firstLibrary &&
                              project.locate(libraryName(0)) == firstLibrary;
    return movesLibrary || isBuiltInIndex(project, place);
}

struct TileRun {
    ItemId end;
    int count = 0;
};

TileRun findGrowableRun(const Project& project, int bank) {
    const std::optional<ItemId> start = project.locate(tileStartName(bank));
    const std::optional<ItemId> end = project.locate(tileEndName(bank));
    if (!start || !end || start->archive != end->archive || *end < *start) {
        throw Error(
            tileTableName(bank),
            fmt::format("tiles can be added only between the markers {} and {}, which are missing or out of place",
                        tileStartName(bank), tileEndName(bank)));
    }
    if (movesBuiltInItem(project, *end)) {
        throw Error(archiveFileName(end->archive),
                    fmt::format("a tile at index {} would move items that the game takes by their index", end->index));
    }
    const TileRun run{*end, end->index - start->index - 1};
    // The browser editor's mods can reach pictures that lie after the end marker.
    const std::vector<UseCount> uses = countTileUses(project, bank);
    for (int tile = run.count; tile < countOf(uses); ++tile) {
        if (uses[tile].isUsed()) {
            throw Error(tileTableName(bank),
                        fmt::format("a map uses tile {}, which lies after {} and would be displaced by new tiles", tile,
                                    tileEndName(bank)));
        }
    }
    return run;
}

Picture squareOf(const Picture& picture, int column, int row) {
    Picture square = Picture::blank(PictureKind::Sprite, tileSize, tileSize);
    for (int y = 0; y < tileSize; ++y) {
        for (int x = 0; x < tileSize; ++x) {
            if (const std::size_t index = picture.indexOf(column * tileSize + x, row * tileSize + y);
                picture.opaque[index] != 0) {
                square.set(x, y, picture.pixels[index]);
            }
        }
    }
    return square;
}

/// The pixels of each indestructible tile, as the game reads them.
std::map<Bytes, int> reusableTiles(const Bank& bank) {
    std::map<Bytes, int> tiles;
    for (int tile = 0; tile < bank.tileCount(); ++tile) {
        const Item* item = bank.tilePicture(tile);
        if (item && item->bytes().size() >= PictureHeader::size + tilePixels &&
            !bank.tileTable()->isDestructible(tile)) {
            const ByteView pixels = item->bytes().subspan(PictureHeader::size, tilePixels);
            tiles.try_emplace(Bytes(pixels.begin(), pixels.end()), tile);
        }
    }
    return tiles;
}

} // namespace

void makeDestructible(Project& project, Cell tile, int destroyed) {
    requireTile(project, tile);
    if (destroyed == tile.tile) {
        throw Error(fmt::format("tile {} must turn into another tile when it is destroyed", destroyed));
    }
    if (!int16Range.contains(destroyed)) {
        throw Error(tileTableName(tile.bank), fmt::format("there is no tile {}", destroyed));
    }
    requireTile(project, Cell::of(destroyed, tile.bank));
    editTileTable(project, tile.bank, [&](TileTable& table) {
        TileRecord& record = table.tiles[tile.tile];
        if (record.bonus <= 0) {
            record.bonus = usualHitPoints(table);
        }
        record.linkflat = destroyed;
    });
}

void makeIndestructible(Project& project, Cell tile) {
    requireTile(project, tile);
    editTileTable(project, tile.bank, [&](TileTable& table) {
        if (table.isDestructible(tile.tile)) {
            table.tiles[tile.tile] = {tile.tile};
        }
    });
}

void setDestructibleField(Project& project, std::span<const Cell> tiles, std::int32_t TileRecord::* field, int value) {
    editTileTable(project, tiles.front().bank, [&](TileTable& table) {
        for (const Cell tile : tiles) {
            if (table.isDestructible(tile.tile)) {
                table.tiles[tile.tile].*field = value;
            }
        }
    });
}

int addTiles(Project& project, int bank, std::span<const Picture> pictures) {
    requireTileTable(project, bank);
    const TileRun run = findGrowableRun(project, bank);
    const int total = run.count + countOf(pictures);
    if (total > int16Range.max + 1) {
        throw Error(tileTableName(bank), fmt::format("a bank cannot hold more than {} tiles", int16Range.max + 1));
    }
    std::vector<ItemPtr> items;
    for (const Picture& picture : pictures) {
        requirePictureFits(ItemKind::Tile, picture.width, picture.height);
        Picture block = picture;
        block.kind = PictureKind::Block;
        items.push_back(Item::fromBytes({}, encodePicture(block)));
    }
    project.insert(run.end, items);
    editTileTable(project, bank, [&](TileTable& table) {
        const int first = std::min(run.count, countOf(table.tiles));
        table.tiles.resize(std::max(total, countOf(table.tiles)));
        for (int tile = first; tile < total; ++tile) {
            table.tiles[tile] = {tile};
        }
    });
    return run.count;
}

SlicedPicture sliceIntoTiles(Project& project, int bank, const Picture& picture) {
    if (std::min(picture.width, picture.height) <= 0 || picture.width % tileSize != 0 ||
        picture.height % tileSize != 0) {
        throw Error(fmt::format("the picture is {} by {} pixels, but both must be multiples of {}", picture.width,
                                picture.height, tileSize));
    }
    requireTileTable(project, bank);
    std::map<Bytes, int> known = reusableTiles(Bank(project, bank));
    TilePattern pattern = TilePattern::blank(picture.width / tileSize, picture.height / tileSize);
    std::vector<Picture> fresh;
    // Looked up only when it is needed, so that a bank which cannot grow still serves a picture of its own tiles.
    std::optional<int> firstFresh;
    for (int index = 0; index < countOf(pattern.cells); ++index) {
        Picture square = squareOf(picture, index % pattern.width, index / pattern.width);
        if (std::ranges::count(square.opaque, 1) == 0) {
            continue;
        }
        const auto [entry, isFresh] = known.try_emplace(square.pixels);
        if (isFresh) {
            firstFresh = firstFresh ? *firstFresh : findGrowableRun(project, bank).count;
            entry->second = *firstFresh + countOf(fresh);
            fresh.push_back(std::move(square));
        }
        pattern.cells[index] = Cell::of(entry->second, bank);
    }
    if (pattern.isEmpty()) {
        throw Error("the picture is wholly transparent");
    }
    if (!fresh.empty()) {
        addTiles(project, bank, fresh);
    }
    return {std::move(pattern), countOf(fresh)};
}

} // namespace raptor
