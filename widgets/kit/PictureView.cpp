#include "widgets/kit/PictureView.h"

#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>

namespace raptor {

PictureView::PictureView(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setImage(const QImage& image) {
    image_ = image;
    setZoom(zoom_);
}

void PictureView::setFrames(std::vector<QRect> frames) {
    frames_ = std::move(frames);
    update();
}

void PictureView::setZoom(int zoom) {
    if (zoom > 0 || zoom_ > 0) {
        setMinimumSize(image_.size() * zoom);
        // Qt does not tell a hidden scroll area, which would keep the size of an earlier picture.
        QCoreApplication::postEvent(parentWidget(), new QEvent(QEvent::LayoutRequest));
    }
    zoom_ = zoom;
    update();
}

QRectF PictureView::pictureRect() const {
    return fittedRect(image_.size(), rect(), maxScale(), devicePixelRatioF());
}

void PictureView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().canvas);
    const QRectF box = pictureRect();
    if (box.isEmpty()) {
        painter.setPen(themeColours().muted);
        painter.drawText(rect(), Qt::AlignCenter, emptyText_);
        return;
    }
    drawCheckerboard(painter, box);
    drawFitted(painter, image_, rect(), maxScale());
    painter.setPen(QPen(themeColours().accent, 0));
    const QTransform transform = toWidget();
    for (const QRect& frame : frames_) {
        painter.drawRect(transform.mapRect(QRectF(frame)));
    }
}

QTransform PictureView::toWidget() const {
    const QRectF box = pictureRect();
    const double scale = box.isEmpty() ? 1 : box.width() / image_.width();
    return QTransform::fromTranslate(box.left(), box.top()).scale(scale, scale);
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    const QRectF box = pictureRect();
    if (box.contains(event->position())) {
        const QPointF at = toWidget().inverted().map(event->position());
        emit pixelClicked(
            {std::min(qFloor(at.x()), image_.width() - 1), std::min(qFloor(at.y()), image_.height() - 1)});
    }
}

} // namespace raptor
