#include "core/terrain/learn/Catalogue.h"

#include "core/base/Error.h"

#include <algorithm>
#include <numeric>

namespace raptor::terrain {
namespace {

std::optional<Picture> usablePicture(const Item* item) {
    const auto header = item ? peekPictureHeader(item->bytes()) : std::nullopt;
    if (!header || header->width != tileSize || header->height != tileSize) {
        return std::nullopt;
    }
    try {
        return decodePicture(item->bytes());
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

std::span<const CellPos> everyCell() {
    static const std::vector<CellPos> cells = CellSet::all().cells();
    return cells;
}

Catalogue::Catalogue(const Project& project, const std::atomic<bool>& cancelled) {
    const Palette palette = gamePalette(project);
    const Banks banks(project);
    tiles_.reserve(std::accumulate(banks.begin(), banks.end(), 0, [](int sum, const Bank& bank) {
        return sum + std::min(bank.tileCount(), maxTilesPerBank);
    }));
    for (const Bank& bank : banks) {
        std::vector<TileId>& ids = ids_[bank.number()];
        ids.assign(bank.tileCount(), noTile);
        for (int tile = 0; tile < std::min(bank.tileCount(), maxTilesPerBank) && !cancelled; ++tile) {
            if (const auto picture = usablePicture(bank.tilePicture(tile))) {
                ids[tile] = static_cast<TileId>(size());
                tiles_.push_back(
                    {Cell::of(tile, bank.number()), lookOf(*picture, palette), bank.tileTable()->isDestructible(tile)});
            }
        }
        markWrecks(bank);
    }
}

void Catalogue::markWrecks(const Bank& bank) {
    const std::vector<TileId>& ids = ids_[bank.number()];
    for (int tile = 0; tile < bank.tileCount(); ++tile) {
        const int wreck = bank.tileTable()->tiles[tile].linkflat;
        if (wreck != tile && hasIndex(ids, wreck) && ids[wreck] != noTile) {
            tiles_[ids[wreck]].isWreck = true;
        }
    }
}

TileRange Catalogue::rangeOf(int firstBank, int lastBank) const {
    const auto startOf = [&](int bank) {
        const auto bankOf = [](const TileInfo& tile) -> int { return tile.cell.bank; };
        return static_cast<int>(std::ranges::lower_bound(tiles_, bank, {}, bankOf) - tiles_.begin());
    };
    return {startOf(firstBank), startOf(lastBank + 1)};
}

BankSet Catalogue::banksOf(const Grid& level) const {
    BankSet banks;
    for (const CellPos pos : everyCell()) {
        if (level.at(pos) != noTile) {
            banks.set(tiles_[level.at(pos)].cell.bank);
        }
    }
    return banks;
}

TileId Catalogue::idOf(Cell cell) const {
    return hasIndex(ids_, cell.bank) && hasIndex(ids_[cell.bank], cell.tile) ? ids_[cell.bank][cell.tile] : noTile;
}

Grid Catalogue::gridOf(const Level& level) const {
    Grid grid;
    for (const CellPos pos : everyCell()) {
        grid.set(pos, idOf(level.at(pos)));
    }
    return grid;
}

} // namespace raptor::terrain
