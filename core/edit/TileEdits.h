#pragma once

#include "core/edit/TilePattern.h"
#include "core/format/Picture.h"
#include "core/project/Project.h"

namespace raptor {

/// `destroyed` is another tile of the same bank. A tile with no hit points gets those that are usual in its bank.
void makeDestructible(Project& project, Cell tile, int destroyed);
/// Also clears its hit points and bounty, as in the shipped tables.
void makeIndestructible(Project& project, Cell tile);
/// For those of `tiles` that are destructible. They are of one bank, and there is at least one.
void setDestructibleField(Project& project, std::span<const Cell> tiles, std::int32_t TileRecord::* field, int value);

/// Adds indestructible tiles at the end of a bank, and returns the number of the first. The pictures must be 32×32.
/// Throws if that would move an item which the game takes by its index.
int addTiles(Project& project, int bank, std::span<const Picture> pictures);

struct SlicedPicture {
    /// The picture as a stamp. Squares that are wholly clear are absent.
    TilePattern pattern;
    int addedTiles = 0;
};

/// Cuts a picture whose sides are multiples of 32 into tiles. A square that equals an indestructible tile of the bank,
/// or an earlier square, reuses it. Clear pixels in a square become black.
SlicedPicture sliceIntoTiles(Project& project, int bank, const Picture& picture);

} // namespace raptor
