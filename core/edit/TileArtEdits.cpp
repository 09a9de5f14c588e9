#include "core/edit/TileArtEdits.h"

#include "core/base/Error.h"
#include "core/edit/PictureEdits.h"
#include "core/edit/TileEdits.h"
#include "core/edit/Usage.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace raptor {
namespace {

/// How a tile is destroyed; nothing for one that is not.
using Destruction = std::optional<TileRecord>;

Destruction destructionOf(const Banks& banks, Cell tile) {
    return banks.isDestructible(tile) ? Destruction(*banks.tileRecord(tile)) : std::nullopt;
}

/// As the game reads them. Empty for a tile that is missing or too short.
Bytes tilePixelsOf(const Banks& banks, Cell tile) {
    constexpr std::size_t end = PictureHeader::size + std::size_t{tileSize} * tileSize;
    const Item* item = banks.tilePicture(tile);
    const ByteView pixels =
        item && item->bytes().size() >= end ? item->bytes().first(end).subspan(PictureHeader::size) : ByteView();
    return {pixels.begin(), pixels.end()};
}

/// A bank's tiles by their pixels, with those that are about to be added.
class TileStock {
public:
    TileStock(Project& project, int bank) : project_(project), bank_(bank) {
        requireTileTable(project, bank);
        const Banks banks(project);
        for (int tile = 0; tile < banks.at(bank)->tileCount(); ++tile) {
            const Cell cell = Cell::of(tile, bank);
            known_[tilePixelsOf(banks, cell)].push_back({cell, destructionOf(banks, cell)});
        }
    }

    /// One that is destroyed in that way, or else any.
    std::optional<Cell> find(const Picture& picture, const Destruction& destruction) {
        const std::vector<Entry>& alike = known_[picture.pixels];
        const auto same = std::ranges::find(alike, destruction, &Entry::destruction);
        return alike.empty() ? std::nullopt : std::optional(same != alike.end() ? same->tile : alike.front().tile);
    }

    /// One that is destroyed in just that way, which commit() adds if need be.
    Cell obtain(const Picture& picture, const Destruction& destruction = {}) {
        std::vector<Entry>& alike = known_[picture.pixels];
        if (const auto same = std::ranges::find(alike, destruction, &Entry::destruction); same != alike.end()) {
            return same->tile;
        }
        // Looked up only when it is needed, so that a bank which cannot grow still serves a picture of its own tiles.
        const int tile = added_.empty() ? nextTileNumber(project_, bank_) : added_.back().tile.tile + 1;
        added_.push_back({Cell::of(tile, bank_), destruction});
        alike.push_back(added_.back());
        pictures_.push_back(picture);
        return added_.back().tile;
    }

    /// Returns how many were added.
    int commit() {
        if (!added_.empty()) {
            addTiles(project_, bank_, pictures_);
            editTileTable(project_, bank_, [this](TileTable& table) {
                for (const auto& [cell, destruction] : added_) {
                    table.tiles[cell.tile] = destruction.value_or(table.tiles[cell.tile]);
                }
            });
        }
        return countOf(added_);
    }

private:
    struct Entry {
        Cell tile;
        Destruction destruction;
    };

    Project& project_;
    int bank_;
    std::map<Bytes, std::vector<Entry>> known_;
    std::vector<Entry> added_;
    std::vector<Picture> pictures_;
};

/// Gives each cell a tile that has its picture already, and returns those for which there is none.
std::vector<RepaintedCell> reuseTiles(Project& project, std::string_view map, int bank,
                                      std::span<const RepaintedCell> cells) {
    TileStock stock(project, bank);
    std::vector<RepaintedCell> left;
    editLevel(project, map, [&](Level& level) {
        const Banks banks(project);
        for (const RepaintedCell& cell : cells) {
            Cell& shown = level.at(cell.place);
            if (tilePixelsOf(banks, shown) == cell.picture.pixels) {
                continue;
            }
            if (tilePixelsOf(banks, cell.model) == cell.picture.pixels) {
                shown = cell.model;
            } else if (const std::optional<Cell> found = stock.find(cell.picture, destructionOf(banks, cell.model))) {
                shown = *found;
            } else {
                left.push_back(cell);
            }
        }
    });
    return left;
}

/// Returns how many tiles were added.
int paintNewTiles(Project& project, std::string_view map, int bank, std::span<const RepaintedCell> cells) {
    const Project before = project;
    const Banks banks(before);
    Level level = requireLevel(before, map);
    // Cells that have one tile, and were painted alike, stay together.
    std::map<std::tuple<Cell, Cell, Bytes>, std::vector<const RepaintedCell*>> groups;
    for (const RepaintedCell& cell : cells) {
        groups[{level.at(cell.place), cell.model, cell.picture.pixels}].push_back(&cell);
    }
    const std::vector<UseCount> uses = countTileUses(before, bank);
    TileStock stock(project, bank);
    for (const auto& [key, group] : groups) {
        const Cell shown = std::get<0>(key);
        const Picture& picture = group.front()->picture;
        const Destruction destruction = destructionOf(banks, group.front()->model);
        if (shown.bank == bank && shown.tile >= 0 && shown.tile < banks.at(bank)->tileCount() &&
            uses[shown.tile].placed == countOf(group) && tilesDestroyedInto(before, shown).empty() &&
            destructionOf(banks, shown) == destruction) {
            replacePicture(project, banks.at(bank)->tileId(shown.tile).value(), picture);
            continue;
        }
        for (const RepaintedCell* cell : group) {
            level.at(cell->place) = stock.obtain(picture, destruction);
        }
    }
    editLevel(project, map, [&](Level& changed) { changed.cells = level.cells; });
    return stock.commit();
}

} // namespace

SlicedPicture sliceIntoTiles(Project& project, int bank, const Picture& picture, const Picture* wrecks) {
    if (std::min(picture.width, picture.height) <= 0 || picture.width % tileSize != 0 ||
        picture.height % tileSize != 0) {
        throw Error(fmt::format("the picture is {} by {} pixels, but both must be multiples of {}", picture.width,
                                picture.height, tileSize));
    }
    if (wrecks && (wrecks->width != picture.width || wrecks->height != picture.height)) {
        throw Error(fmt::format("the wrecks are {} by {} pixels, but the tiles are {} by {}", wrecks->width,
                                wrecks->height, picture.width, picture.height));
    }
    TileStock stock(project, bank);
    const int hitPoints = usualHitPoints(requireTileTable(project, bank));
    TilePattern pattern = TilePattern::blank(picture.width / tileSize, picture.height / tileSize);
    const auto squareOf = [&pattern](const Picture& whole, int index) {
        return partOf(whole, index % pattern.width * tileSize, index / pattern.width * tileSize, tileSize, tileSize);
    };
    // All wrecks come first, so that the whole tiles lie together in the bank.
    std::vector<Destruction> destructions(pattern.cells.size());
    for (int index = 0; wrecks && index < countOf(destructions); ++index) {
        const Picture square = squareOf(picture, index);
        const Picture wreck = squareOf(*wrecks, index);
        if (!isWhollyClear(square) && !isWhollyClear(wreck) && wreck.pixels != square.pixels) {
            destructions[index] = TileRecord{stock.obtain(wreck).tile, hitPoints};
        }
    }
    for (int index = 0; index < countOf(pattern.cells); ++index) {
        if (const Picture square = squareOf(picture, index); !isWhollyClear(square)) {
            pattern.cells[index] = stock.obtain(square, destructions[index]);
        }
    }
    if (pattern.isEmpty()) {
        throw Error("the picture is wholly transparent");
    }
    return {std::move(pattern), stock.commit()};
}

int addWrecks(Project& project, const TilePattern& tiles, const Picture& wrecks) {
    if (tiles.isEmpty()) {
        throw Error("no tile is chosen");
    }
    Project result = project;
    SlicedPicture sliced = sliceIntoTiles(result, tiles.tiles().front().bank, wrecks);
    TilePattern paired = tiles;
    if (sliced.pattern.width == tiles.width && sliced.pattern.height == tiles.height) {
        for (std::size_t index = 0; index < paired.cells.size(); ++index) {
            if (!paired.cells[index] || !sliced.pattern.cells[index]) {
                paired.cells[index] = sliced.pattern.cells[index] = std::nullopt;
            }
        }
    }
    pairWrecks(result, paired.tiles(), sliced.pattern.tiles());
    project = std::move(result);
    return sliced.addedTiles;
}

Notes repaintCells(Project& project, std::string_view map, std::span<const RepaintedCell> cells) {
    std::map<int, std::vector<RepaintedCell>> byBank;
    for (const RepaintedCell& cell : cells) {
        requirePictureFits(ItemKind::Tile, cell.picture.width, cell.picture.height);
        byBank[cell.model.bank].push_back(cell);
    }
    int added = 0;
    int destructible = 0;
    for (const auto& [bank, ofBank] : byBank) {
        const std::vector<RepaintedCell> left = reuseTiles(project, map, bank, ofBank);
        added += paintNewTiles(project, map, bank, left);
        const Banks banks(project);
        for (const RepaintedCell& cell : left) {
            destructible += banks.isDestructible(cell.model) ? 1 : 0;
        }
    }
    Notes notes;
    noteCount(notes, "tiles that were added, so that other places keep their look", added);
    noteCount(notes, "repainted cells that still turn into their old wrecks", destructible);
    return notes;
}

} // namespace raptor
