#pragma once

#include "core/files/Images.h"
#include "core/project/Project.h"

namespace raptor {

/// Equal frames, side by side with no gaps.
struct SheetGrid {
    int columns = 1;
    int rows = 1;

    bool operator==(const SheetGrid&) const = default;
};

/// The likeliest grid: from the clear lanes between frames, else square frames in a strip, else one frame.
SheetGrid guessGrid(const QImage& sheet, const ArtOptions& options = {});

/// The frames, row by row, without the wholly clear ones at the end. They keep the sheet's colour table, for
/// toPicture(). Throws if the grid does not divide the sheet evenly.
std::vector<QImage> cutSheet(const QImage& sheet, SheetGrid grid, const ArtOptions& options = {});

/// The pictures in cells as large as the largest, each at its cell's top left. With `columns` 0, one row if that fits
/// the limit for images. Throws if there are none, or too many for one image.
Picture joinSheet(std::span<const Picture> pictures, int columns = 0);

/// Sheets for toImage(). They throw if there is nothing to show.
/// `first` and the items of the same name after it.
Picture animationSheet(const Project& project, ItemId first);
/// Tile n is in cell n; a damaged tile is left clear.
Picture tileSheet(const Project& project, int bank);
/// Every frame of each graphic that the bank's enemy types use.
Picture enemySheet(const Project& project, int bank);

} // namespace raptor
