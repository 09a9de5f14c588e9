#include "widgets/shared/art/ArtDestination.h"

#include "core/base/Error.h"
#include "core/files/Images.h"
#include "core/project/ItemKind.h"

#include <QObject>

namespace raptor {

std::vector<QImage> ArtInput::frames() const {
    return images.size() > 1 || grid == SheetGrid() ? images : cutSheet(images.front(), grid, options);
}

QImage ArtInput::joined() const {
    if (images.size() > 1) {
        throw Error(QObject::tr("This takes one image, not %1.").arg(images.size()).toStdString());
    }
    return grid.gaps == SheetGaps() ? images.front() : withoutGaps(images.front(), grid);
}

std::function<SheetGrid(const QImage&, const ArtOptions&)> framesOfSize(QSize frame) {
    return [frame](const QImage& sheet, const ArtOptions& options) {
        SheetGrid grid = findGrid(sheet, frame, options).value_or(SheetGrid());
        grid.frame = frame;
        return grid;
    };
}

ArtDestination pictureDestination(ItemId id, const QString& label, const QString& step) {
    return {.label = label, .step = step, .edit = [id](Project& project, const ArtInput& art) {
                const ArtOutcome outcome = replaceArt(project, {&id, 1}, std::span(art.images).first(1), art.options);
                ArtResult result{outcome, picturesOf(project, {&id, 1})};
                noteCount(result.outcome.notes, "frames that are left out", countOf(art.images) - 1);
                return result;
            }};
}

ArtDestination sheetDestination(const Project& project, ItemId id, const QString& label, const QString& step) {
    const ItemKind kind = kindOf(project, id);
    const bool isOfTiles = kind == ItemKind::Tile || kind == ItemKind::TileTable;
    return {.label = label,
            .step = step,
            .guess = framesOfSize(isOfTiles ? QSize(tileSize, tileSize)
                                            : cellSizeOf(picturesOf(project, sheetItems(project, id)))),
            .edit = [id, kind](Project& edited, const ArtInput& art) {
                const ArtOutcome outcome = importArt(edited, id, art.images, art.grid.gaps, art.options);
                std::vector<ItemId> ids = sheetItems(edited, id);
                if (kind == ItemKind::Picture) {
                    return ArtResult{outcome, picturesOf(edited, ids)};
                }
                ids.resize(std::min<std::size_t>(
                    ids.size(), std::max<std::size_t>(art.grid.columns * art.grid.rows, art.images.size())));
                return ArtResult{outcome, {joinSheet(picturesOf(edited, ids), art.grid.columns)}};
            }};
}

ArtDestination paintDestination(const PaintJob& job, const QString& label, const QString& step) {
    return {.label = label, .step = step, .edit = [job](Project& project, const ArtInput& art) {
                const QImage image = art.joined();
                ArtResult result{PaintJob(job).takeBack(project, image, art.options), {}};
                const std::array old{toPicture(job.image(), job.palette())};
                result.pictures = convertArt({&image, 1}, job.palette(), art.options, old).frames;
                return result;
            }};
}

} // namespace raptor
