#pragma once

#include <QImage>
#include <QRectF>

class QPainter;

namespace raptor {

/// The largest scale up to `wanted` at which a game pixel covers a whole number of device pixels.
/// Below one device pixel, `wanted` itself.
double sharpScale(double wanted, double devicePixelRatio);

/// Where a picture goes when centred in `box`: enlarged by whole device pixels up to `maxScale`, or shrunk to fit.
QRectF fittedRect(QSize picture, const QRectF& box, double maxScale, double devicePixelRatio);

/// The largest rectangle of this shape in the middle of `box`.
QRectF filledRect(QSize shape, const QRect& box);

/// Draws `image` at its fittedRect(), smoothing only when it shrinks.
QRectF drawFitted(QPainter& painter, const QImage& image, const QRectF& box, double maxScale = 1);

/// The backdrop that shows which pixels are clear.
void drawCheckerboard(QPainter& painter, const QRectF& box);

/// A small label on a rounded plate, readable over any picture. `anchor` is its top left.
QRectF drawBadge(QPainter& painter, QPointF anchor, const QString& text, const QColor& plate);

} // namespace raptor
