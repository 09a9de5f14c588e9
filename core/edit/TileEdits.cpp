#include "core/edit/TileEdits.h"

#include "core/base/Error.h"
#include "core/base/Plural.h"
#include "core/edit/PictureEdits.h"
#include "core/edit/Usage.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/project/ItemUses.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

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

/// Throws unless the tiles can go.
void requireDeletable(const Project& project, int bank, const std::set<int>& tiles) {
    const Bank holder(project, bank);
    for (const int tile : tiles) {
        if (tile < 0 || tile >= holder.tileCount()) {
            throw Error(tileTableName(bank), fmt::format("there is no tile {}", tile));
        }
    }
    if (movesBuiltInItem(project, holder.tileId(*tiles.begin()).value())) {
        throw Error(tileTableName(bank), "deleting a tile would move items that the game takes by their index");
    }
    const std::vector<TileRecord>& records = holder.tileTable()->tiles;
    for (int tile = 0; tile < countOf(records); ++tile) {
        if (!tiles.contains(tile) && tiles.contains(records[tile].linkflat)) {
            throw Error(tileTableName(bank),
                        fmt::format("tile {} is the wreck of tile {}", records[tile].linkflat, tile));
        }
    }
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

void pairWrecks(Project& project, std::span<const Cell> tiles, std::span<const Cell> wrecks) {
    if (wrecks.size() != 1 && wrecks.size() != tiles.size()) {
        throw Error(fmt::format("{} cannot be paired with {}; choose one wreck for all, or one for each",
                                counted(tiles.size(), "tile"), counted(wrecks.size(), "wreck")));
    }
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const Cell wreck = wrecks[index % wrecks.size()];
        if (wreck.bank != tiles[index].bank) {
            throw Error("a wreck must be in the same bank as its tile");
        }
        if (wreck != tiles[index] || tiles.size() == 1) {
            makeDestructible(project, tiles[index], wreck.tile);
        }
    }
}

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

int nextTileNumber(const Project& project, int bank) {
    return findGrowableRun(project, bank).count;
}

std::set<int> unusedTiles(const Project& project, int bank, int first) {
    const Bank holder(project, bank);
    const std::vector<UseCount> uses = countTileUses(project, bank);
    std::set<int> unused;
    std::vector<int> staying;
    for (int tile = 0; tile < countOf(uses); ++tile) {
        if (tile >= first && tile < holder.tileCount() && !uses[tile].isUsed()) {
            unused.insert(tile);
        } else {
            staying.push_back(tile);
        }
    }
    for (std::size_t next = 0; next < staying.size(); ++next) {
        if (const int wreck = holder.tileTable()->tiles[staying[next]].linkflat; unused.erase(wreck) > 0) {
            staying.push_back(wreck);
        }
    }
    return unused;
}

void deleteTiles(Project& project, int bank, const std::set<int>& tiles) {
    if (tiles.empty()) {
        return;
    }
    requireDeletable(project, bank, tiles);
    const std::vector<int> gone(tiles.begin(), tiles.end());
    const auto renumbered = [&gone](int tile) {
        return tile - static_cast<int>(std::ranges::lower_bound(gone, tile) - gone.begin());
    };
    const Bank holder(project, bank);
    Project result = project;
    for (const MapEntry& map : listMaps(project)) {
        if (!project.item(map.id)->level() && gone.front() + countOf(gone) == holder.tileCount()) {
            continue;
        }
        editLevel(result, map.name, [&](Level& level) {
            for (Cell& cell : level.cells) {
                if (cell.bank == bank && tiles.contains(cell.tile)) {
                    throw Error(map.name, fmt::format("tile {} is still in use", cell.tile));
                }
                cell = cell.bank == bank ? Cell::of(renumbered(cell.tile), bank) : cell;
            }
        });
    }
    const int number = holder.tileId(0).value().archive;
    editTileTable(result, bank, [&](TileTable& table) {
        std::for_each(gone.rbegin(), gone.rend(), [&](int tile) { table.tiles.erase(table.tiles.begin() + tile); });
        for (TileRecord& record : table.tiles) {
            record.linkflat = renumbered(record.linkflat);
        }
    });
    Archive archive = *result.archive(number);
    std::for_each(gone.rbegin(), gone.rend(), [&](int tile) { archive.remove(holder.tileId(tile).value().index, 1); });
    result.setArchive(number, std::move(archive));
    project = std::move(result);
}

} // namespace raptor
