#include "widgets/level/canvas/MapViewport.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

namespace raptor {
namespace {

constexpr std::array zoomFactors{0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0};
constexpr int mapMargin = 10;

} // namespace

MapViewport::MapViewport(QWidget* parent) : QAbstractScrollArea(parent) {
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

std::span<const double> MapViewport::zoomSteps() {
    return zoomFactors;
}

double MapViewport::scaleAt(double zoom) const {
    const double ratio = devicePixelRatioF();
    // From 200% up, every game pixel covers the same whole number of device pixels. Below, every tile does.
    const double devicePixels =
        zoom >= 2 ? std::ceil(zoom * ratio - 0.5) : std::round(zoom * ratio * tileSize) / tileSize;
    return devicePixels / ratio;
}

MapTransform MapViewport::transform() const {
    const double ratio = devicePixelRatioF();
    const double scale = scaleAt(zoom_);
    const double spare = std::max(0.0, viewport()->width() - rulerWidth - mapMargin - mapPixelWidth * scale);
    const QPointF origin(rulerWidth + spare / 2 - horizontalScrollBar()->value(),
                         mapMargin - verticalScrollBar()->value());
    return {QPointF((origin * ratio).toPoint()) / ratio, scale};
}

void MapViewport::setZoom(double zoom, std::optional<QPointF> anchor) {
    const QPointF fixed = anchor.value_or(QRectF(viewport()->rect()).center());
    const QPointF onMap = transform().toMap(fixed);
    zoom_ = std::clamp(zoom, zoomFactors.front(), zoomFactors.back());
    if (isVisible()) {
        updateRanges();
        scrollBy((transform().toCanvas(onMap) - fixed).toPoint());
        scrollContentsBy(0, 0);
    }
}

void MapViewport::zoomBy(int count, std::optional<QPointF> anchor) {
    const auto current = static_cast<int>(std::ranges::lower_bound(zoomFactors, zoom_) - zoomFactors.begin());
    setZoom(zoomFactors[std::clamp(current + count, 0, countOf(zoomFactors) - 1)], anchor);
}

void MapViewport::fitWidth() {
    double best = zoomFactors.front();
    for (const double step : zoomFactors) {
        if (rulerWidth + mapMargin + mapPixelWidth * scaleAt(step) <= viewport()->width()) {
            best = step;
        }
    }
    setZoom(best);
}

void MapViewport::keepWidthInView() {
    if (zoom_ <= 2 && horizontalScrollBar()->maximum() > 0) {
        const double kept = bottom_;
        fitWidth();
        setBottom(kept);
    }
}

void MapViewport::setBottom(double mapY) {
    const QScopedValueRollback adjusting(isAdjusting_, true);
    bottom_ = std::clamp(mapY, 0.0, 2.0 * mapPixelHeight);
    verticalScrollBar()->setValue(qRound(bottom_ * scaleAt(zoom_)) + mapMargin - viewport()->height());
}

void MapViewport::centreOn(double mapY) {
    setBottom(mapY + visibleArea().height() / 2);
}

void MapViewport::bringIntoView(const QRectF& area) {
    const QRectF visible = visibleArea();
    if (area.height() > visible.height()) {
        if (area.bottom() < visible.top() || area.top() > visible.bottom()) {
            setBottom(area.bottom() + tileSize);
        }
    } else if (area.top() < visible.top() || area.bottom() > visible.bottom()) {
        centreOn(area.center().y());
    }
    if (area.right() < visible.left() + tileSize || area.left() > visible.right() - tileSize) {
        scrollBy({qRound((area.center().x() - visible.center().x()) * transform().scale), 0});
    }
}

void MapViewport::scrollBy(QPoint distance) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + distance.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + distance.y());
}

void MapViewport::resizeEvent(QResizeEvent*) {
    updateRanges();
    // A scroll bar or a panel that comes or goes below the map must not move it.
    const QRect frame(mapTo(window(), QPoint()), window()->size());
    const bool staysAtTop = frame.top() == frame_.top() && frame.height() == frame_.height() && isVisible();
    frame_ = isVisible() ? frame : QRect();
    setBottom(staysAtTop ? visibleArea().bottom() : bottom_);
    emit viewChanged();
}

void MapViewport::scrollContentsBy(int, int) {
    if (!isAdjusting_) {
        bottom_ = visibleArea().bottom();
    }
    viewport()->update();
    emit viewChanged();
}

void MapViewport::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    // A touchpad sends a notch in many small parts.
    wheelAngle_ += event->angleDelta().y();
    if (const int notches = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        wheelAngle_ = 0;
        zoomBy(notches, event->position());
    }
}

void MapViewport::updateRanges() {
    const QScopedValueRollback adjusting(isAdjusting_, true);
    const double scale = scaleAt(zoom_);
    const auto fit = [scale](QScrollBar* bar, double content, int page) {
        bar->setRange(0, std::max(0, qCeil(content) - page));
        bar->setPageStep(page);
        bar->setSingleStep(qCeil(tileSize * scale / 2));
    };
    fit(horizontalScrollBar(), rulerWidth + mapMargin + mapPixelWidth * scale, viewport()->width());
    fit(verticalScrollBar(), 2 * mapMargin + mapPixelHeight * scale, viewport()->height());
}

} // namespace raptor
