#pragma once

#include "core/exchange/PaintJob.h"
#include "core/exchange/SpriteSheet.h"

#include <QString>

#include <functional>

namespace raptor {

/// Art, and how the user wants it read.
struct ArtInput {
    std::vector<QImage> images;
    /// Of the one image, if there is only one.
    SheetGrid grid;
    ArtOptions options;
    std::string name;

    /// The frames of the sheet, or else the images.
    std::vector<QImage> frames() const;
    /// The sheet without its margin and spacing.
    QImage joined() const;
};

struct ArtResult {
    ArtOutcome outcome;
    /// What the game will show: one picture, or an animation.
    std::vector<Picture> pictures;
    /// The tiles that it has become, if they are new.
    TilePattern tiles{};
};

/// One thing that imported art can become.
struct ArtDestination {
    QString label;
    /// The name of the undo step.
    QString step;
    bool takesName = false;
    /// The likeliest way to cut one image. Without it, an image is taken whole. If the grid has a frame size, the user
    /// chooses only the margin and the spacing.
    std::function<SheetGrid(const QImage&, const ArtOptions&)> guess;
    /// Throws if the art does not suit. It runs on another thread at each change, so it must own all that it uses.
    std::function<ArtResult(Project&, const ArtInput&)> edit;
    /// After the edit was made.
    std::function<void(const ArtResult&, const QString& name)> done;
};

/// A `guess` for frames of a known size.
std::function<SheetGrid(const QImage&, const ArtOptions&)> framesOfSize(QSize frame);

/// New art for one picture or tile.
ArtDestination pictureDestination(ItemId id, const QString& label, const QString& step);
/// New art for the sheetItems() of an item.
ArtDestination sheetDestination(const Project& project, ItemId id, const QString& label, const QString& step);
/// New art for what the job shows.
ArtDestination paintDestination(const PaintJob& job, const QString& label, const QString& step);

} // namespace raptor
