#include "core/exchange/ArtImport.h"

#include "core/base/Error.h"
#include "core/base/Plural.h"
#include "core/edit/PictureEdits.h"
#include "core/exchange/ImportNotes.h"
#include "core/project/ItemReference.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

bool standsForBank(ItemKind kind) {
    return kind == ItemKind::TileTable || kind == ItemKind::SpriteLibrary;
}

/// The options under which whatever fills up the sheet of these pictures is clear. Among blocks, that is colour 0.
ArtOptions paddingOf(std::span<const Picture> pictures, const Palette& palette, ArtOptions options) {
    if (std::ranges::count(pictures, PictureKind::Block, &Picture::kind) == std::ssize(pictures)) {
        options.keyColour = options.keyColour.value_or(palette[0].argb());
    }
    return options;
}

void requireRoom(const Project& project, ItemId id, std::size_t frames, std::size_t room) {
    if (frames > room) {
        throw Error(fmt::format("it has {}, but {} takes at most {}", counted(frames, "frame"),
                                referenceTo(project, id), room));
    }
}

/// For one image that was not given as a sheet.
void noteLikelySheet(const Project& project, std::span<const ItemId> ids, const QImage& image, Notes& notes) {
    const std::optional<Picture> old = currentPicture(*project.item(ids.front()));
    const std::optional<SheetGrid> grid = old ? findGrid(image, {old->width, old->height}) : std::nullopt;
    if (grid && ids.size() > 1 && grid->columns * grid->rows >= countOf(ids)) {
        notes.push_back(fmt::format("the whole image went into one of {} frames; import it as a sheet (--sheet) to "
                                    "replace them all",
                                    ids.size()));
    }
}

} // namespace

std::vector<QImage> framesFor(std::span<const Picture> replaced, const QImage& sheet, std::span<const QRect> cells,
                              const Palette& palette, const ArtOptions& options) {
    const ArtOptions padding = paddingOf(replaced, palette, options);
    std::vector<QImage> frames;
    for (const QRect& rect : cells) {
        const QImage cell = sheet.copy(rect);
        const QSize own(replaced[frames.size()].width, replaced[frames.size()].height);
        const bool isFilled = own.isEmpty() || own == rect.size();
        frames.push_back(
            isFilled ? cell : cell.copy({{}, own.expandedTo(paintedExtent(cell, padding)).boundedTo(rect.size())}));
    }
    return frames;
}

std::vector<QImage> cutSheetFor(const Project& project, ItemId id, const QImage& sheet, SheetGaps gaps,
                                const ArtOptions& options) {
    const ItemKind kind = kindOf(project, id);
    const std::vector<Picture> old = picturesOf(project, sheetItems(project, id));
    const QSize size = kind == ItemKind::Tile ? QSize(tileSize, tileSize) : cellSizeOf(old);
    if (size.isEmpty()) {
        throw Error(referenceTo(project, id), "it has no whole picture that could tell the size of a frame");
    }
    const SheetGrid grid = requireGrid(sheet, size, gaps);
    std::vector<QRect> rects = frameRects(sheet.size(), grid);
    const bool isShort = rects.size() < old.size();
    // A sheet from before tiles were added is short, and its last row may be filled up where they are now.
    const bool mayBeOlder = kind == ItemKind::TileTable && grid.columns == tileSheetColumns(countOf(old));
    if (isShort && standsForBank(kind) && !mayBeOlder) {
        throw Error(fmt::format("it has {}, but the sheet of {} has {}", counted(rects.size(), "frame"),
                                referenceTo(project, id), old.size()));
    }
    std::size_t least = isShort && kind == ItemKind::Picture ? 1 : old.size();
    if (mayBeOlder) {
        least = std::min(least, rects.size() - grid.columns + 1);
    }
    const ArtOptions padding = paddingOf(old, paletteOf(project, id), options);
    while (rects.size() > least && paintedExtent(sheet.copy(rects.back()), padding).isEmpty()) {
        rects.pop_back();
    }
    requireRoom(project, id, rects.size(), old.size());
    return framesFor(old, sheet, rects, paletteOf(project, id), options);
}

ArtOutcome replaceArt(Project& project, std::span<const ItemId> ids, std::span<const QImage> frames,
                      const ArtOptions& options) {
    const std::span<const ItemId> used = ids.first(std::min(ids.size(), frames.size()));
    // Before the slow matching of colours.
    for (int frame = 0; frame < countOf(used); ++frame) {
        requireReplacementFits(project, ids[frame], frames[frame].width(), frames[frame].height());
    }
    const Palette palette = paletteOf(project, used.empty() ? ItemId() : used.front());
    const ConvertedArt art = convertArt(frames, palette, options, picturesOf(project, used));
    ArtOutcome outcome{colourNotes(art.colours), art.colours};
    std::ranges::move(replacePictures(project, ids, art.frames), std::back_inserter(outcome.notes));
    return outcome;
}

ArtOutcome importArt(Project& project, ItemId id, std::span<const QImage> images, std::optional<SheetGaps> sheet,
                     const ArtOptions& options) {
    const ItemKind kind = kindOf(project, id);
    const std::vector<ItemId> ids = sheetItems(project, id);
    std::vector<QImage> frames(images.begin(), images.end());
    Notes notes;
    if (frames.size() > 1 && !sheet && (kind != ItemKind::Picture || ids.size() == 1)) {
        notes.push_back(fmt::format("only the first of its {} frames was taken", frames.size()));
        frames.resize(1);
    }
    const bool isCut = frames.size() == 1 && (sheet || standsForBank(kind));
    if (isCut) {
        frames = cutSheetFor(project, id, frames.front(), sheet.value_or(SheetGaps()), options);
    } else if (frames.size() == 1 && kind == ItemKind::Picture) {
        noteLikelySheet(project, ids, frames.front(), notes);
    }
    requireRoom(project, id, frames.size(), ids.size());
    if ((isCut || frames.size() > 1) && kind != ItemKind::Tile) {
        noteCount(notes, "pictures at the end that keep their old art", countOf(ids) - countOf(frames));
    }
    ArtOutcome outcome = replaceArt(project, ids, frames, options);
    std::ranges::move(notes, std::back_inserter(outcome.notes));
    return outcome;
}

} // namespace raptor
