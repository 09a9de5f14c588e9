#include "core/render/PaletteCycle.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"
#include "widgets/level/canvas/CanvasFrame.h"

namespace raptor {
namespace {

Cell shownTile(const CanvasFrame& frame, Cell tile, bool isDestroyed) {
    const TileRecord* record = isDestroyed ? frame.context.document.banks().tileRecord(tile) : nullptr;
    return record && int16Range.contains(record->linkflat) ? Cell::of(record->linkflat, tile.bank) : tile;
}

void paintMissingTile(QPainter& painter, const QRectF& box) {
    painter.fillRect(box, Qt::black);
    painter.fillRect(box, QBrush(gateColour(gate::hard), Qt::BDiagPattern));
}

void paintDestructible(const CanvasFrame& frame) {
    const QColor colour = gateColour(gate::hard);
    for (const CellPos pos : frame.cells()) {
        const Cell tile = frame.level.at(pos);
        if (!frame.context.document.banks().isDestructible(tile)) {
            continue;
        }
        const QRectF box = frame.transform.rectOf(pos);
        frame.painter.fillRect(box.adjusted(1, 1, -1, -1), withAlpha(colour, 80));
        if (box.width() >= tileSize) {
            drawBadge(frame.painter, box.topLeft() + QPointF(2, 2),
                      QString::number(frame.context.document.banks().tileRecord(tile)->bonus), colour.darker(170));
        }
    }
}

} // namespace

void paintTerrain(const CanvasFrame& frame, std::optional<int> waterFrame) {
    const MapContext& context = frame.context;
    const bool isDestroyed = frame.isOn(Command::OverlayDestroyed);
    const std::optional<Palette> cycled =
        waterFrame ? std::optional(cycledPalette(context.artwork.palette(), *waterFrame)) : std::nullopt;
    for (const CellPos pos : frame.cells()) {
        const Cell tile = shownTile(frame, frame.level.at(pos), isDestroyed);
        QImage image = context.artwork.tile(tile);
        if (image.isNull()) {
            paintMissingTile(frame.painter, frame.transform.rectOf(pos));
            continue;
        }
        if (cycled) {
            image = imageOf(decodePicture(context.document.banks().tilePicture(tile)->bytes()), *cycled);
        }
        if (image.hasAlphaChannel()) {
            frame.painter.fillRect(frame.transform.rectOf(pos), themeColours().canvas);
        }
        frame.painter.drawImage(frame.transform.rectOf(pos), image);
    }
    if (frame.isOn(Command::OverlayDestructible)) {
        paintDestructible(frame);
    }
}

} // namespace raptor
