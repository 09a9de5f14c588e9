#pragma once

#include "core/project/Bank.h"
#include "core/terrain/learn/Look.h"

#include <atomic>

namespace raptor::terrain {

/// The tiles of all banks are numbered in one run.
using TileId = std::int16_t;
inline constexpr TileId noTile = -1;

struct TileRange {
    int first = 0;
    int end = 0;
};

using BankSet = std::bitset<bankCount>;

/// A level's tiles by their ids.
class Grid {
public:
    /// `noTile` off the map.
    TileId at(CellPos pos) const { return pos.isOnMap() ? ids_[pos.row * mapColumns + pos.column] : noTile; }
    void set(CellPos pos, TileId tile) { ids_[pos.row * mapColumns + pos.column] = tile; }

private:
    std::array<TileId, std::size_t{mapColumns} * mapRows> ids_{};
};

/// Row by row.
std::span<const CellPos> everyCell();

struct TileInfo {
    Cell cell;
    Look look;
    bool isDestructible = false;
    /// What some other tile turns into when it is destroyed.
    bool isWreck = false;
};

/// The tiles that have a usable picture, and how they look.
class Catalogue {
public:
    /// Tables that pair every tile with every other must stay small. The game's largest bank has 1,437.
    static constexpr int maxTilesPerBank = 4096;

    /// Stops early when `cancelled` is set.
    Catalogue(const Project& project, const std::atomic<bool>& cancelled);

    int size() const { return countOf(tiles_); }
    const TileInfo& operator[](int tile) const { return tiles_[tile]; }
    /// Usable or not. 0 for a bank that is not there.
    int bankSize(int bank) const { return hasIndex(ids_, bank) ? countOf(ids_[bank]) : 0; }

    TileRange rangeOf(int firstBank, int lastBank) const;
    BankSet banksOf(const Grid& level) const;

    TileId idOf(Cell cell) const;
    Grid gridOf(const Level& level) const;
    /// With `other` on that side of `tile`.
    float gap(int tile, Side side, int other) const {
        return terrain::gap(tiles_[tile].look.edges[side], tiles_[other].look.edges[opposite(side)]);
    }

private:
    void markWrecks(const Bank& bank);

    std::vector<TileInfo> tiles_;
    std::array<std::vector<TileId>, bankCount> ids_;
};

} // namespace raptor::terrain
