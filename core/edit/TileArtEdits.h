#pragma once

#include "core/base/Notes.h"
#include "core/edit/TilePattern.h"
#include "core/format/Picture.h"
#include "core/project/Project.h"

namespace raptor {

// Pictures become tiles. Clear pixels in a tile become black.

struct SlicedPicture {
    /// The picture as a stamp. Squares that are wholly clear are absent.
    TilePattern pattern;
    int addedTiles = 0;
};

/// Cuts a picture whose sides are multiples of 32 into tiles. A square that equals an indestructible tile of the bank,
/// or an earlier square, reuses it. With `wrecks`, which is the same picture in ruins, each square that differs there
/// and is not clear becomes a destructible tile.
SlicedPicture sliceIntoTiles(Project& project, int bank, const Picture& picture, const Picture* wrecks = nullptr);

/// Cuts `wrecks` in the same way, and pairs them with tiles that the game has: by place if the two have one shape, and
/// otherwise as pairWrecks() does. Returns how many tiles were added.
int addWrecks(Project& project, const TilePattern& tiles, const Picture& wrecks);

struct RepaintedCell {
    CellPos place;
    /// The tile that was painted over.
    Cell model;
    Picture picture;
};

/// Makes these cells of a map show the pictures, and changes the look of no other cell. A cell takes a tile of its
/// model's bank that has the picture already. Else its own tile is repainted if nothing else uses that, or it gets a
/// new one that is destroyed as the model is.
Notes repaintCells(Project& project, std::string_view map, std::span<const RepaintedCell> cells);

} // namespace raptor
