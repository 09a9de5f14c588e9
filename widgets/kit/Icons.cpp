#include "widgets/kit/Icons.h"

#include "widgets/kit/Pixels.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace raptor {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, QColor ThemeColours::* colour) : name_(std::move(name)), colour_(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const QString colour = (mode == QIcon::Disabled ? themeColours().faint : themeColours().*colour_).name();
        const int side = std::min(size.width(), size.height());
        const QString key = QStringLiteral("icon/%1/%2/%3").arg(name_, colour).arg(side);
        QPixmap result;
        if (!QPixmapCache::find(key, &result)) {
            result = render(side, colour);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

    QIconEngine* clone() const override { return new ThemedIconEngine(name_, colour_); }

private:
    QPixmap render(int side, const QString& colour) const {
        QPixmap result(side, side);
        result.fill(Qt::transparent);
        QFile file(QStringLiteral(":/icons/%1.svg").arg(name_));
        if (!file.open(QFile::ReadOnly)) {
            qWarning("There is no icon named %s", qPrintable(name_));
        } else if (side > 0) {
            QPainter painter(&result);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
        }
        return result;
    }

    QString name_;
    QColor ThemeColours::* colour_;
};

class PictureIconEngine : public QIconEngine {
public:
    explicit PictureIconEngine(QImage image) : image_(std::move(image)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode, QIcon::State) override {
        drawFitted(*painter, image_, rect, std::max(1.0, rect.height() / 32.0));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        if (!size.isEmpty()) {
            QPainter painter(&result);
            paint(&painter, result.rect(), mode, state);
        }
        return result;
    }

    QIconEngine* clone() const override { return new PictureIconEngine(image_); }

private:
    QImage image_;
};

} // namespace

QIcon themedIcon(const QString& name, QColor ThemeColours::* colour) {
    return QIcon(new ThemedIconEngine(name, colour));
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int side : {32, 64, 256}) {
        icon.addPixmap(themedIcon("raptor-editor").pixmap(QSize(side, side), 1));
    }
    return icon;
}

QIcon pictureIcon(const QImage& image) {
    return QIcon(new PictureIconEngine(image));
}

QIcon dotIcon(const QColor& colour) {
    const QString key = QStringLiteral("dot/") + colour.name();
    QPixmap dot;
    if (!QPixmapCache::find(key, &dot)) {
        dot = QPixmap(64, 64);
        dot.fill(Qt::transparent);
        QPainter painter(&dot);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(16, 16, 32, 32);
        painter.end();
        QPixmapCache::insert(key, dot);
    }
    return dot;
}

} // namespace raptor
