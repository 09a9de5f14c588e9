#include "widgets/kit/Pixels.h"

#include "widgets/kit/Theme.h"

#include <QPainter>
#include <QPixmapCache>
#include <QStringBuilder>

#include <cmath>

namespace raptor {
namespace {

QPixmap renderBadge(const QString& text, const QColor& plate, double devicePixelRatio) {
    QFont font;
    font.setPixelSize(10);
    font.setBold(true);
    const QRectF box(0, 0, std::max(QFontMetrics(font).horizontalAdvance(text) + 6, 13), 13);
    QPixmap badge = clearPixmap(box.size(), devicePixelRatio);
    QPainter painter(&badge);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(qGray(plate.rgb()) > 120 ? QColor(16, 18, 22) : QColor(Qt::white));
    painter.drawText(box, Qt::AlignCenter, text);
    return badge;
}

} // namespace

double sharpScale(double wanted, double devicePixelRatio) {
    const double devicePixels = wanted * devicePixelRatio + 1e-6;
    return devicePixels < 1 ? wanted : std::floor(devicePixels) / devicePixelRatio;
}

QRectF fittedRect(QSize picture, const QRectF& box, double maxScale, double devicePixelRatio) {
    if (picture.isEmpty()) {
        return {};
    }
    const double fit = std::min({box.width() / picture.width(), box.height() / picture.height(), maxScale});
    const QSizeF size = QSizeF(picture) * sharpScale(fit, devicePixelRatio);
    const QPointF corner = box.center() - QPointF(size.width(), size.height()) / 2;
    return {QPointF((corner * devicePixelRatio).toPoint()) / devicePixelRatio, size};
}

QRectF filledRect(QSize shape, const QRect& box) {
    QRect filled({}, shape.scaled(box.size(), Qt::KeepAspectRatio));
    filled.moveCenter(box.center());
    return filled;
}

QRectF drawFitted(QPainter& painter, const QImage& image, const QRectF& box, double maxScale) {
    const double ratio = painter.device()->devicePixelRatioF();
    const bool shrinks = box.width() < image.width() || box.height() < image.height();
    const QRectF target = fittedRect(image.size(), box, maxScale, shrinks ? 1 : ratio);
    if (target.isEmpty()) {
        return target;
    }
    const QSize deviceSize = (target.size() * ratio).toSize().expandedTo({1, 1});
    if (shrinks) {
        painter.drawImage(target, image.scaled(deviceSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else {
        painter.drawImage(target, image);
    }
    return target;
}

void drawCheckerboard(QPainter& painter, const QRectF& box) {
    constexpr int square = 8;
    QImage pattern(2 * square, 2 * square, QImage::Format_RGB32);
    pattern.fill(themeColours().raised);
    {
        QPainter squares(&pattern);
        squares.fillRect(0, 0, square, square, themeColours().hover);
        squares.fillRect(square, square, square, square, themeColours().hover);
    }
    painter.fillRect(box, QBrush(pattern));
}

QRectF drawKept(QPainter& painter, QPointF anchor, const QString& key, const std::function<QPixmap(double)>& make) {
    const double ratio = painter.device()->devicePixelRatioF();
    const QString fullKey = QString::number(qRound(100 * ratio)) + u'/' + key;
    QPixmap picture;
    if (!QPixmapCache::find(fullKey, &picture)) {
        picture = make(ratio);
        QPixmapCache::insert(fullKey, picture);
    }
    painter.drawPixmap(QPointF((anchor * ratio).toPoint()) / ratio, picture);
    return {anchor, picture.deviceIndependentSize()};
}

QPixmap clearPixmap(QSizeF size, double devicePixelRatio) {
    QPixmap pixmap((size * devicePixelRatio).toSize());
    pixmap.setDevicePixelRatio(devicePixelRatio);
    pixmap.fill(Qt::transparent);
    return pixmap;
}

void clipForSpeed(QPainter& painter, const QRect& area) {
    painter.setClipRect(area);
}

QRectF drawBadge(QPainter& painter, QPointF anchor, const QString& text, const QColor& plate) {
    return drawKept(painter, anchor, u"badge/" % QString::number(plate.rgba()) % u'/' % text,
                    [&](double ratio) { return renderBadge(text, plate, ratio); });
}

} // namespace raptor
