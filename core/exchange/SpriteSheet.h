#pragma once

#include "core/files/Images.h"
#include "core/project/Project.h"

namespace raptor {

/// In pixels, as Tiled counts them. The margin may be missing at the right and the bottom, or a spacing may follow.
struct SheetGaps {
    int margin = 0;
    int spacing = 0;

    bool operator==(const SheetGaps&) const = default;
};

/// Equal frames, row by row.
struct SheetGrid {
    int columns = 1;
    int rows = 1;
    SheetGaps gaps{};
    /// Without it, the frames are as large as the sheet allows.
    std::optional<QSize> frame{};

    bool operator==(const SheetGrid&) const = default;
};

/// Nothing unless frames of that size fill the sheet.
std::optional<SheetGrid> fitGrid(QSize sheet, QSize frame, SheetGaps gaps);
/// The same, but it throws, and names the gaps that would do.
SheetGrid requireGrid(const QImage& sheet, QSize frame, SheetGaps gaps);
/// The same with the likeliest gaps: none, or lines that are plain or repeat the frames' edges.
std::optional<SheetGrid> findGrid(const QImage& sheet, QSize frame, const ArtOptions& options = {});
/// The likeliest grid: that of the `replaced` pictures if it fits, else from the lanes or lines between frames, else
/// square frames in a strip, else one frame.
SheetGrid guessGrid(const QImage& sheet, const ArtOptions& options = {}, std::span<const Picture> replaced = {});

/// Where the frames are. This and the next two throw if the grid does not divide the sheet evenly.
std::vector<QRect> frameRects(QSize sheet, const SheetGrid& grid);
/// The frames, without the wholly clear ones at the end. They keep the sheet's colour table, for convertArt().
std::vector<QImage> cutSheet(const QImage& sheet, const SheetGrid& grid, const ArtOptions& options = {});
/// The frames pushed together, for sliceIntoTiles().
QImage withoutGaps(const QImage& sheet, const SheetGrid& grid);

/// As wide as the widest picture, and as high as the highest.
QSize cellSizeOf(std::span<const Picture> pictures);
/// The pictures in cells of that size, each at its cell's top left. With `columns` 0, one row if that fits the limit
/// for images. Throws if there are none, or too many for one image.
Picture joinSheet(std::span<const Picture> pictures, int columns = 0);

/// What an item's sheet holds: a picture and the rest of its animation, a tile and the rest of its bank, all tiles of a
/// tile table, or every frame of each graphic that a library's types use. Nothing for other kinds.
std::vector<ItemId> sheetItems(const Project& project, ItemId id);
/// A missing or damaged one is empty. Throws if they are more than a sheet holds.
std::vector<Picture> picturesOf(const Project& project, std::span<const ItemId> ids);

/// Those sheets, for toImage(). They throw if there is nothing to show, and leave a damaged picture's cell clear.
Picture animationSheet(const Project& project, ItemId first);
Picture tileSheet(const Project& project, int bank);
Picture enemySheet(const Project& project, int bank);
int tileSheetColumns(int tileCount);

} // namespace raptor
