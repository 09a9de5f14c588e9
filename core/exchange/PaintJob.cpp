#include "core/exchange/PaintJob.h"

#include "core/base/Error.h"
#include "core/edit/PictureEdits.h"
#include "core/edit/TileArtEdits.h"
#include "core/exchange/ImportNotes.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace raptor {
namespace {

/// Clear for a gap, and for a tile that is missing or damaged.
std::vector<Picture> picturesOfPattern(const Project& project, const TilePattern& tiles) {
    if (tiles.isEmpty()) {
        throw Error("no tile is chosen");
    }
    const Banks banks(project);
    std::vector<Picture> pictures;
    for (const std::optional<Cell>& tile : tiles.cells) {
        const Item* item = tile ? banks.tilePicture(*tile) : nullptr;
        const std::optional<Picture> picture = item ? currentPicture(*item) : std::nullopt;
        const bool isWhole = picture && picture->width == tileSize && picture->height == tileSize;
        pictures.push_back(isWhole ? *picture : Picture::blank(PictureKind::Sprite, tileSize, tileSize));
    }
    return pictures;
}

void fillClearPixels(Picture& picture, const Picture& below) {
    for (std::size_t pixel = 0; pixel < picture.pixels.size(); ++pixel) {
        if (picture.opaque[pixel] == 0) {
            picture.pixels[pixel] = below.pixels[pixel];
            picture.opaque[pixel] = below.opaque[pixel];
        }
    }
}

} // namespace

PaintJob::PaintJob(std::vector<Picture> pictures, int columns, const Palette& palette)
    : originals_(std::move(pictures)), sheet_(joinSheet(originals_, columns)), palette_(palette) {}

PaintJob PaintJob::ofPictures(const Project& project, std::span<const ItemId> ids) {
    PaintJob job(picturesOf(project, ids), 0, paletteOf(project, ids.empty() ? ItemId() : ids.front()));
    for (const ItemId id : ids) {
        job.parts_.emplace_back(Part{keyOf(project, id), {}, {}});
    }
    return job;
}

PaintJob PaintJob::ofTiles(const Project& project, const TilePattern& tiles) {
    PaintJob job(picturesOfPattern(project, tiles), tiles.width, gamePalette(project));
    job.isOfTiles_ = true;
    for (const Bank& bank : Banks(project)) {
        job.tileCounts_[bank.number()] = bank.tileCount();
    }
    for (const std::optional<Cell>& tile : tiles.cells) {
        job.parts_.push_back(tile ? std::optional(Part{{}, *tile, {}}) : std::nullopt);
    }
    return job;
}

PaintJob PaintJob::ofMap(const Project& project, std::string_view map, const CellSet& cells) {
    PaintJob job = ofTiles(project, copyPattern(requireLevel(project, map), cells));
    job.map_ = map;
    const CellRect bounds = cells.bounds();
    for (int index = 0; std::optional<Part> & part : job.parts_) {
        if (part) {
            part->place = bounds.topLeft() + CellOffset{index % bounds.width, index / bounds.width};
        }
        ++index;
    }
    return job;
}

QImage PaintJob::image() const {
    return toImage(sheet_, palette_);
}

std::vector<QImage> PaintJob::cut(const QImage& edited, const ArtOptions& options) const {
    if (!isOfTiles_ && parts_.size() == 1) {
        return {edited};
    }
    if (edited.size() != QSize(sheet_.width, sheet_.height)) {
        throw Error(fmt::format("the image is {}x{} pixels, but it must be {}x{}, as the art that it replaces is",
                                edited.width(), edited.height(), sheet_.width, sheet_.height));
    }
    const std::vector<QRect> rects = frameRects(edited.size(), requireGrid(edited, cellSizeOf(originals_), {}));
    return framesFor(originals_, edited, std::span(rects).first(parts_.size()), palette_, options);
}

ArtOutcome PaintJob::takeBack(Project& project, const QImage& edited, const ArtOptions& options) {
    for (const auto& [bank, count] : tileCounts_) {
        if (Bank(project, bank).tileCount() < count) {
            throw Error("tiles were deleted meanwhile, so these may have other numbers now; open them again");
        }
    }
    std::vector<QImage> frames = cut(edited, options);
    for (int index = 0; index < countOf(frames); ++index) {
        frames[index] = parts_[index] ? frames[index] : QImage();
    }
    ConvertedArt art = convertArt(frames, palette_, options, originals_);
    std::set<int> touched = touched_;
    for (int index = 0; index < countOf(frames); ++index) {
        if (isOfTiles_) {
            fillClearPixels(art.frames[index], originals_[index]);
        }
        if (parts_[index] && !hasSamePixels(art.frames[index], originals_[index])) {
            touched.insert(index);
        }
    }
    ArtOutcome outcome{colourNotes(art.colours), art.colours};
    Project result = project;
    std::ranges::move(store(result, art.frames, touched), std::back_inserter(outcome.notes));
    project = std::move(result);
    touched_ = std::move(touched);
    return outcome;
}

Notes PaintJob::store(Project& project, std::span<const Picture> painted, const std::set<int>& parts) const {
    std::vector<RepaintedCell> cells;
    std::map<ItemId, Picture> pictures;
    for (const int index : parts) {
        const Part part = parts_[index].value_or(Part());
        if (map_) {
            cells.push_back({part.place, part.model, painted[index]});
            continue;
        }
        if (!part.item) {
            requireTile(project, part.model);
        }
        const std::optional<ItemId> id =
            part.item ? findItem(project, *part.item) : Bank(project, part.model.bank).tileId(part.model.tile);
        if (!id) {
            throw Error("the picture that was being painted is no longer in the game");
        }
        // A tile may be there twice, and painted only once.
        if (!pictures.contains(*id) || !hasSamePixels(painted[index], originals_[index])) {
            pictures[*id] = painted[index];
        }
    }
    if (map_) {
        return repaintCells(project, *map_, cells);
    }
    std::vector<ItemId> ids;
    std::vector<Picture> frames;
    for (auto& [id, picture] : pictures) {
        ids.push_back(id);
        frames.push_back(std::move(picture));
    }
    return replacePictures(project, ids, frames);
}

} // namespace raptor
