#pragma once

#include "core/base/Screen.h"
#include "widgets/kit/ShortTexts.h"
#include "widgets/level/tools/Tool.h"

#include <QCoreApplication>
#include <QPainter>

namespace raptor {

/// Between the map's pixels and the canvas's. Tile edges fall on whole device pixels.
struct MapTransform {
    QPointF origin;
    double scale = 1;

    QPointF toCanvas(QPointF onMap) const { return origin + onMap * scale; }
    QRectF toCanvas(const QRectF& onMap) const { return {toCanvas(onMap.topLeft()), onMap.size() * scale}; }
    QPointF toMap(QPointF onCanvas) const { return (onCanvas - origin) / scale; }
    QRectF toMap(const QRectF& onCanvas) const { return {toMap(onCanvas.topLeft()), onCanvas.size() / scale}; }

    QRectF rectOf(CellRect cells) const {
        return toCanvas(QRectF(cells.column * double{tileSize}, cells.row * double{tileSize},
                               cells.width * double{tileSize}, cells.height * double{tileSize}));
    }
    QRectF rectOf(CellPos cell) const { return rectOf(CellRect{cell.column, cell.row, 1, 1}); }
    QRectF mapRect() const { return rectOf(CellRect{0, 0, mapColumns, mapRows}); }
};

/// One repaint of the canvas, as each layer gets it.
struct CanvasFrame {
    Q_DECLARE_TR_FUNCTIONS(CanvasFrame)

public:
    QPainter& painter;
    const MapContext& context;
    const Level& level;
    MapTransform transform;
    /// What needs painting, in the map's pixels.
    QRectF area;

    int firstRow() const { return std::clamp(qFloor(area.top() / tileSize), 0, mapRows); }
    int lastRow() const { return std::clamp(qFloor(area.bottom() / tileSize), -1, mapRows - 1); }
    std::vector<CellPos> cells() const {
        const CellPos first = Pointer{area.topLeft(), {}}.cell();
        return CellSet::of(CellRect::spanning(first, Pointer{area.bottomRight(), {}}.cell())).cells();
    }
    bool isOn(Command overlay) const { return context.actions.isOn(overlay); }
};

inline constexpr int rulerWidth = 38;

// The layers, from back to front.

/// Covers every cell. `waterFrame` is the frame of the game whose colours to show, if they cycle.
void paintTerrain(const CanvasFrame& frame, std::optional<int> waterFrame);
void paintGuides(const CanvasFrame& frame);
/// What differs from the selection's baseline, if it has one.
void paintChanges(const CanvasFrame& frame);
void paintActors(const CanvasFrame& frame);
void paintGhostActors(const CanvasFrame& frame, const Overlay& overlay);
/// Each path is in map pixels. A timed one has a point a frame, and gets a dot a second.
void paintPaths(const CanvasFrame& frame, std::span<const QPolygonF> paths, const QColor& colour, bool isTimed = true);
/// Where the selected groups spawn.
void paintTriggers(const CanvasFrame& frame);
void paintScreen(const CanvasFrame& frame, int flightFrame);
void paintCellMarks(const CanvasFrame& frame, const CellSet& cells, const QColor& colour, int fillAlpha);
void paintOverlay(const CanvasFrame& frame, const Overlay& overlay);
void paintRuler(const CanvasFrame& frame, const ShortTexts& numbers);

inline constexpr QColor badgePlate(16, 18, 22, 200);

} // namespace raptor
