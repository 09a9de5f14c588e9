#pragma once

#include "core/edit/TilePattern.h"
#include "core/exchange/ArtImport.h"
#include "core/project/ItemKey.h"

#include <set>

namespace raptor {

/// Art that is being painted in another program, or is pasted over. It stays valid while the game is edited, until
/// deleting tiles renumbers its own.
class PaintJob {
public:
    // These throw if there is nothing to show, or more than fits in an image.

    /// A picture, or the frames of an animation side by side. See sheetItems() and frameIdsOf().
    static PaintJob ofPictures(const Project& project, std::span<const ItemId> ids);
    /// The tiles themselves, wherever they are placed.
    static PaintJob ofTiles(const Project& project, const TilePattern& tiles);
    /// Only these cells; see repaintCells().
    static PaintJob ofMap(const Project& project, std::string_view map, const CellSet& cells);

    /// As it was at the start, indexed and with its palette.
    QImage image() const;
    const Palette& palette() const { return palette_; }

    /// Takes the frames or cells that were painted, now or in an earlier call, and leaves the rest as the game has them
    /// by now. In tiles, a clear pixel keeps its old colour. Only a single picture may change its size. After an error,
    /// nothing has changed.
    ArtOutcome takeBack(Project& project, const QImage& edited, const ArtOptions& options = {});

private:
    /// A picture goes by its key, since added tiles shift the indices.
    struct Part {
        std::optional<ItemKey> item;
        Cell model;
        CellPos place;
    };

    PaintJob(std::vector<Picture> pictures, int columns, const Palette& palette);

    std::vector<QImage> cut(const QImage& edited, const ArtOptions& options) const;
    Notes store(Project& project, std::span<const Picture> painted, const std::set<int>& parts) const;

    /// Each part's picture at the start; empty for a gap in a selection.
    std::vector<Picture> originals_;
    std::vector<std::optional<Part>> parts_;
    Picture sheet_;
    Palette palette_;
    bool isOfTiles_ = false;
    /// At the start, by bank.
    std::map<int, int> tileCounts_;
    std::optional<std::string> map_;
    std::set<int> touched_;
};

} // namespace raptor
