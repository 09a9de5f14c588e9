#pragma once

#include "widgets/level/canvas/CanvasFrame.h"

#include <QAbstractScrollArea>

namespace raptor {

/// A scrolling, zooming window onto the 288×4800 pixels of a map. It draws nothing itself.
class MapViewport : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit MapViewport(QWidget* parent = nullptr);

    MapTransform transform() const;
    /// In map pixels.
    QRectF visibleArea() const { return transform().toMap(QRectF(viewport()->rect())); }

    static std::span<const double> zoomSteps();
    double zoom() const { return zoom_; }
    /// Keeps the map point under `anchor`, or under the middle, where it is.
    void setZoom(double zoom, std::optional<QPointF> anchor = {});
    void zoomBy(int count, std::optional<QPointF> anchor = {});
    void fitWidth();
    /// Zooms out if the map is cut off at the sides, unless the user has zoomed in past the usual 200%.
    void keepWidthInView();

    /// The map y at the bottom edge, which resizing keeps, since a level starts at the bottom.
    double bottom() const { return bottom_; }
    void setBottom(double mapY);
    void centreOn(double mapY);
    /// Scrolls only if part of the area is out of sight.
    void bringIntoView(const QRectF& area);
    void scrollBy(QPoint distance);

signals:
    void viewChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double scaleAt(double zoom) const;
    void updateRanges();

    double zoom_ = 2;
    double bottom_ = 2 * mapPixelHeight;
    /// At the last resize: the top left corner within the window, and the window's size.
    QRect frame_;
    int wheelAngle_ = 0;
    bool isAdjusting_ = false;
};

} // namespace raptor
