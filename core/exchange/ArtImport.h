#pragma once

#include "core/base/Notes.h"
#include "core/exchange/SpriteSheet.h"

namespace raptor {

/// What became of imported art. The notes include those on the colours.
struct ArtOutcome {
    Notes notes;
    ColourReport colours;
};

/// The sheet's `cells` as new art for `replaced`, which are at least as many. A picture that is smaller than its cell
/// stays so, as far as nothing was painted beside it.
std::vector<QImage> framesFor(std::span<const Picture> replaced, const QImage& sheet, std::span<const QRect> cells,
                              const Palette& palette, const ArtOptions& options);

/// Cuts a sheet into new art for the first of the sheetItems() of `id`, at their own size. What only fills up the
/// sheet is left out. Throws if it does not divide, has too many frames, or is not a table's or a library's whole
/// sheet.
std::vector<QImage> cutSheetFor(const Project& project, ItemId id, const QImage& sheet, SheetGaps gaps = {},
                                const ArtOptions& options = {});

/// convertArt() and replacePictures() in one.
ArtOutcome replaceArt(Project& project, std::span<const ItemId> ids, std::span<const QImage> frames,
                      const ArtOptions& options = {});

/// An image file's frames for a picture, tile, tile table or library. One image is a sheet if `sheet` is given or the
/// item is a table or library. Several go to an animation's pictures, or with `sheet` also to a run of tiles.
ArtOutcome importArt(Project& project, ItemId id, std::span<const QImage> images, std::optional<SheetGaps> sheet,
                     const ArtOptions& options = {});

} // namespace raptor
