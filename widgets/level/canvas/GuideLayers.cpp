#include "widgets/document/Wording.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"
#include "widgets/level/canvas/CanvasFrame.h"

#include <QCoreApplication>
#include <QPainter>

namespace raptor {
namespace {

/// A light line on a dark one shows over any terrain.
void drawLines(QPainter& painter, const QList<QLineF>& lines, const QColor& colour, double width) {
    painter.setPen(QPen(QColor(0, 0, 0, 130), width + 2));
    painter.drawLines(lines);
    painter.setPen(QPen(colour, width));
    painter.drawLines(lines);
}

QList<QLineF> sidesOf(const QRectF& box) {
    return {{box.topLeft(), box.bottomLeft()},
            {box.topRight(), box.bottomRight()},
            {box.topLeft(), box.topRight()},
            {box.bottomLeft(), box.bottomRight()}};
}

void paintGrid(const CanvasFrame& frame) {
    const QRectF map = frame.transform.mapRect();
    const QRectF area = frame.transform.toCanvas(frame.area) & map;
    frame.painter.setPen(QPen(QColor(0, 0, 0, 110), 0));
    for (int column = 1; column < mapColumns; ++column) {
        const double x = frame.transform.rectOf(CellPos{column, 0}).left();
        frame.painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    }
    for (int row = frame.firstRow(); row <= frame.lastRow(); ++row) {
        const double y = frame.transform.rectOf(CellPos{0, row}).top();
        frame.painter.drawLine(QLineF(map.left(), y, map.right(), y));
    }
}

void paintChoices(const CanvasFrame& frame, const Overlay& overlay) {
    constexpr int pitch = tileSize + 4;
    const QRectF cell = frame.transform.rectOf(overlay.ghostOrigin);
    const QRectF room =
        frame.painter.viewport().intersected(frame.transform.mapRect().toRect().adjusted(-pitch, 0, pitch, 0));
    QRectF strip(0, 0, pitch * countOf(overlay.choices) + 4, pitch + 4);
    strip.moveCenter(cell.center() +
                     QPointF(0, (cell.top() > 3 * cell.height() ? -1 : 1) * (1.5 * cell.height() + pitch / 2.0)));
    strip.moveTopLeft(
        QPointF(std::max(room.left(), std::min(strip.left(), room.right() - strip.width())), strip.top()).toPoint());
    frame.painter.fillRect(strip, badgePlate);
    QRectF box(strip.topLeft() + QPointF(4, 4), QSizeF(tileSize, tileSize));
    for (const Cell tile : overlay.choices) {
        if (tile == overlay.ghost.pattern.at(0, 0)) {
            frame.painter.fillRect(box.adjusted(-3, -3, 3, 3), Qt::white);
        }
        frame.painter.drawImage(box, frame.context.artwork.tile(tile));
        box.translate(pitch, 0);
    }
}

} // namespace

void paintGuides(const CanvasFrame& frame) {
    if (frame.isOn(Command::Grid)) {
        paintGrid(frame);
    }
    const QRectF start = frame.transform.rectOf(CellRect{0, lastHeadRow + 1, mapColumns, mapRows - lastHeadRow - 1});
    frame.painter.fillRect(start, QColor(8, 10, 20, 85));
    frame.painter.setPen(QPen(QColor(255, 255, 255, 150), 1, Qt::DashLine));
    frame.painter.drawLine(QLineF(start.topLeft(), start.topRight()));
    if (start.width() >= mapPixelWidth) {
        drawBadge(frame.painter, start.topLeft() + QPointF(4, 4), CanvasFrame::tr("No group can start below this line"),
                  badgePlate);
    }
}

void paintChanges(const CanvasFrame& frame) {
    const std::optional<Project>& baseline = frame.context.selection.baseline();
    const Level* before = baseline ? baseline->level(frame.context.selection.map()) : nullptr;
    if (before && before != &frame.level) {
        paintCellMarks(frame, changedCells(*before, frame.level), gateColour(gate::easy), 50);
    }
}

void paintPaths(const CanvasFrame& frame, std::span<const QPolygonF> paths, const QColor& colour, bool isTimed) {
    QPainter& painter = frame.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF near = frame.area.adjusted(-screenHeight, -screenHeight, screenHeight, screenHeight);
    for (const QPolygonF& path : paths) {
        QList<QLineF> lines;
        QPolygonF seconds;
        for (int step = 1; step < path.size(); ++step) {
            if (near.contains(path[step - 1]) && near.contains(path[step]) && path[step - 1] != path[step]) {
                lines.append({frame.transform.toCanvas(path[step - 1]), frame.transform.toCanvas(path[step])});
                if (isTimed && step % qRound(framesPerSecond) == 0) {
                    seconds.append(lines.back().p2());
                }
            }
        }
        drawLines(painter, lines, colour, 1.5);
        painter.setPen(QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(seconds);
    }
    painter.restore();
}

void paintScreen(const CanvasFrame& frame, int flightFrame) {
    const QRectF screen = frame.transform.toCanvas(QRectF(0, screenTopAt(flightFrame), mapPixelWidth, screenHeight));
    const QColor colour = gateColour(gate::medium);
    drawLines(frame.painter, sidesOf(screen), colour, 1);
    drawBadge(frame.painter, screen.topLeft() + QPointF(3, 3),
              CanvasFrame::tr("Screen at %1").arg(clockText(flightFrame / framesPerSecond)), colour);
}

void paintCellMarks(const CanvasFrame& frame, const CellSet& cells, const QColor& colour, int fillAlpha) {
    constexpr std::array<CellOffset, 4> neighbours{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    QList<QLineF> edges;
    for (const CellPos pos : cells.cells()) {
        if (pos.row < frame.firstRow() - 1 || pos.row > frame.lastRow() + 1) {
            continue;
        }
        const QRectF box = frame.transform.rectOf(pos);
        if (fillAlpha > 0) {
            frame.painter.fillRect(box, withAlpha(colour, fillAlpha));
        }
        const QList<QLineF> sides = sidesOf(box);
        for (int side = 0; side < countOf(neighbours); ++side) {
            if (!cells.contains(pos + neighbours[side])) {
                edges.append(sides[side]);
            }
        }
    }
    drawLines(frame.painter, edges, colour, 1);
}

void paintOverlay(const CanvasFrame& frame, const Overlay& overlay) {
    QPainter& painter = frame.painter;
    const TilePattern& pattern = overlay.ghost.pattern;
    painter.setOpacity(overlay.choices.empty() ? 0.75 : 1);
    for (const CellPos pos : (pattern.footprint(overlay.ghostOrigin) & CellSet::of(frame.cells())).cells()) {
        const CellOffset inside = pos - overlay.ghostOrigin;
        painter.drawImage(frame.transform.rectOf(pos),
                          frame.context.artwork.tile(*pattern.at(inside.columns, inside.rows)));
    }
    painter.setOpacity(1);
    paintPaths(frame, overlay.paths, Qt::white, false);
    paintGhostActors(frame, overlay);
    paintCellMarks(frame, overlay.outline, Qt::white, 0);
    if (!overlay.choices.empty()) {
        paintChoices(frame, overlay);
    }
    if (overlay.band) {
        const QRectF band = frame.transform.toCanvas(*overlay.band);
        painter.fillRect(band, withAlpha(themeColours().accent, 50));
        drawLines(painter, sidesOf(band), Qt::white, 1);
    }
}

void paintRuler(const CanvasFrame& frame, const ShortTexts& numbers) {
    QPainter& painter = frame.painter;
    const ThemeColours& colours = themeColours();
    const QRectF area = frame.transform.toCanvas(frame.area);
    const QRectF strip(std::max(0.0, frame.transform.origin.x() - rulerWidth), area.top(), rulerWidth, area.height());
    if (!strip.intersects(area)) {
        return;
    }
    painter.fillRect(strip, colours.canvas);
    const double rowHeight = tileSize * frame.transform.scale;
    const int every = rowHeight > painter.fontMetrics().height() ? 1 : 5;
    for (int row = std::max(0, frame.firstRow() - 2); row <= std::min(mapRows - 1, frame.lastRow() + 2); ++row) {
        const QRectF box(strip.left(), frame.transform.rectOf(CellPos{0, row}).top(), rulerWidth - 9, rowHeight);
        if (row % every == 0) {
            painter.setPen(row > lastHeadRow ? colours.faint : colours.muted);
            numbers.draw(painter, box, Qt::AlignRight, QString::number(row));
        }
    }
    if (!frame.isOn(Command::OverlayGroups)) {
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.muted);
    for (const SpawnGroup& group : frame.level.groups) {
        if (group.headRow() >= frame.firstRow() && group.headRow() <= frame.lastRow()) {
            const QPointF tip(strip.right() - 1, frame.transform.rectOf(CellPos{0, group.headRow()}).center().y());
            painter.drawPolygon(QPolygonF({tip, tip + QPointF(-5, -4), tip + QPointF(-5, 4)}));
        }
    }
}

} // namespace raptor
