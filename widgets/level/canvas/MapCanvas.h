#pragma once

#include "widgets/kit/Deferred.h"
#include "widgets/level/canvas/MapViewport.h"
#include "widgets/level/canvas/SeamLayer.h"
#include "widgets/level/run/RunLayer.h"
#include "widgets/level/tools/ToolDriver.h"

namespace raptor {

/// Shows the current level, and hands the pointer and keys to the tools.
class MapCanvas : public MapViewport {
    Q_OBJECT

public:
    MapCanvas(const MapContext& context, LevelFlight& player, QWidget* parent = nullptr);

    const MapContext& context() const { return context_; }
    ToolDriver& tools() { return tools_; }
    const SeamLayer& seams() const { return seams_; }
    const RunLayer& run() const { return run_; }
    /// Whether the mouse or the keyboard points at a cell.
    bool isPointedAt() const { return pointer_ || keyCursor_; }
    /// The cell under the pointer, or else in the middle of the view.
    CellPos focusCell() const;

    /// Brings cells into view and marks them for a moment.
    void reveal(const CellSet& cells);
    void setScreenShown(bool shown);
    /// For when an overlay is switched.
    void refresh();

signals:
    void pointerMoved();
    void nudged(raptor::CellOffset offset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointF pointOf(const QMouseEvent& event) const;
    Pointer pointerAt(QPointF point, Qt::KeyboardModifiers modifiers) const;
    bool isOnMark(QPointF point) const { return seams_.seamAt(point) || run_.markAt(point); }
    void movePointer(QPointF point, Qt::KeyboardModifiers modifiers);
    void moveKeyCursor(CellOffset offset, bool drags);
    void clickAtKeyCursor(Qt::KeyboardModifiers modifiers);
    Pointer keyPointer(Qt::KeyboardModifiers modifiers = {}) const;
    void dropKeyCursor();
    void scrollAtEdge();
    void followChange(const Change& change);
    void followOverlay(const Overlay& before);
    void followFlight();
    void tracePaths();
    void updateCells(CellRect cells);
    void updateCursor();
    void paintNoLevel(QPainter& painter) const;

    MapContext context_;
    const LevelFlight& player_;
    ToolDriver tools_;
    SeamLayer seams_;
    RunLayer run_;
    ShortTexts rowNumbers_;
    int wheelTurn_ = 0;
    std::optional<QPointF> pointer_;
    Qt::KeyboardModifiers modifiers_;
    /// The cell that the keyboard points at, until the mouse moves.
    std::optional<CellPos> keyCursor_;
    /// A press on a seam's dot or a run's mark. It is theirs if the button comes up there, and the tool's if dragged.
    std::optional<QPointF> markPress_;
    std::optional<QPoint> panFrom_;
    bool isSpaceHeld_ = false;
    QTimer edgeTimer_;

    CellSet flashed_;
    QTimer flashTimer_;
    QTimer waterTimer_;
    int waterFrame_ = 1;
    bool isScreenShown_ = false;
    int screenFrame_ = 1;
    std::vector<QPolygonF> paths_;
    Deferred pathTracing_;
};

} // namespace raptor
