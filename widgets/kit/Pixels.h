#pragma once

#include <QImage>
#include <QPixmap>
#include <QRectF>

#include <functional>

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

/// Draws a small picture that is slow to make and often wanted. `make` gets the device's pixel ratio, and is called
/// only if nothing is kept under `key`. `anchor` is the top left.
QRectF drawKept(QPainter& painter, QPointF anchor, const QString& key, const std::function<QPixmap(double)>& make);
QPixmap clearPixmap(QSizeF size, double devicePixelRatio);

/// With a clip of its own, Qt draws thin lines straight to the pixels. Without one, Qt 6.4 waits for other threads.
void clipForSpeed(QPainter& painter, const QRect& area);

/// A small label on a rounded plate, readable over any picture. `anchor` is its top left.
QRectF drawBadge(QPainter& painter, QPointF anchor, const QString& text, const QColor& plate);

} // namespace raptor
