#pragma once

#include "core/format/Picture.h"
#include "core/project/Project.h"

#include <set>

namespace raptor {

/// `destroyed` is another tile of the same bank. A tile with no hit points gets those that are usual in its bank.
void makeDestructible(Project& project, Cell tile, int destroyed);
/// The same for several: one wreck serves all tiles, and else the n-th is for the n-th. A tile that is paired with
/// itself stays as it is. Throws for any other number of wrecks.
void pairWrecks(Project& project, std::span<const Cell> tiles, std::span<const Cell> wrecks);
/// The median of the bank's destructible tiles.
int usualHitPoints(const TileTable& table);
/// Also clears its hit points and bounty, as in the shipped tables.
void makeIndestructible(Project& project, Cell tile);
/// For those of `tiles` that are destructible. They are of one bank, and there is at least one.
void setDestructibleField(Project& project, std::span<const Cell> tiles, std::int32_t TileRecord::* field, int value);

/// Adds indestructible tiles at the end of a bank, and returns the number of the first. The pictures must be 32×32.
/// Throws if that would move an item which the game takes by its index.
int addTiles(Project& project, int bank, std::span<const Picture> pictures);
/// The number that the next added tile gets. Throws as addTiles() does.
int nextTileNumber(const Project& project, int bank);

/// The tiles from `first` on that no map has, and that are the wreck of no tile but these. For the added ones, `first`
/// is the tile count of the game's originals.
std::set<int> unusedTiles(const Project& project, int bank, int first);
/// Renumbers the later tiles in every map and in the tile table. Throws if a map or a remaining tile uses one, if a map
/// that may need renumbering is damaged, or if an item that the game takes by its index would move.
void deleteTiles(Project& project, int bank, const std::set<int>& tiles);

} // namespace raptor
