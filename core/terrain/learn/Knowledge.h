#pragma once

#include "core/terrain/learn/BuildingTiles.h"
#include "core/terrain/learn/Choices.h"
#include "core/terrain/learn/Plains.h"

#include <map>
#include <set>

namespace raptor::terrain {

struct LearntLevels {
    std::vector<MapSlot> slots;
    std::vector<Grid> grids;

    /// Null for a map that was not learnt.
    const Grid* find(std::string_view map) const;
};

/// What a TerrainModel holds.
struct Knowledge {
    Knowledge(Catalogue catalogue, LearntLevels learnt);
    /// Its members refer to each other.
    Knowledge(const Knowledge&) = delete;
    Knowledge& operator=(const Knowledge&) = delete;

    /// At least the tiles of these banks; of all, if none is named.
    const Choices& choicesFor(BankSet banks) const;
    /// Null for a tile of no material.
    const Plain* plainOf(TileId tile) const;
    /// Null for a tile that is in none of `lines`.
    const std::set<TileId>* lineOf(TileId tile) const;

    Catalogue tiles;
    LearntLevels levels;
    Fit fit;
    std::vector<Plain> plains;
    std::vector<SideSet> openSides;
    /// For each tile, the borders of a map at which the levels have it.
    std::vector<SideSet> borders;
    std::vector<Role> roles;
    /// The straights and corners of each kind of road, pipe and fence.
    std::vector<std::set<TileId>> lines;

private:
    /// By first and last bank.
    std::map<std::pair<int, int>, Choices> choices_;
};

} // namespace raptor::terrain
