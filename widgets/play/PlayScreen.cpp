#include "widgets/play/PlayScreen.h"

#include "widgets/kit/Pixels.h"

#include <QPaintEvent>
#include <QPainter>

namespace raptor {

PlayScreen::PlayScreen() {
    setAccessibleName(tr("Game screen"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
}

void PlayScreen::setShape(bool isFourByThree, bool hasWholePixels) {
    isFourByThree_ = isFourByThree;
    hasWholePixels_ = hasWholePixels;
    update();
}

void PlayScreen::showImage(QImage image) {
    // Opaque images are scaled without blending.
    image.reinterpretAsFormat(QImage::Format_RGB32);
    image_ = std::move(image);
    repaint(pictureRect().toAlignedRect());
}

void PlayScreen::showMessage(Message message) {
    message_ = std::move(message);
    setAccessibleDescription(QStringList{message_.title, message_.text, message_.hint}.join(u'\n'));
    update();
}

QRectF PlayScreen::pictureRect() const {
    const QSize shape(screenWidth, isFourByThree_ ? screenWidth * 3 / 4 : screenHeight);
    return hasWholePixels_ ? fittedRect(shape, rect(), 64, devicePixelRatioF()) : filledRect(shape, rect());
}

Pixel PlayScreen::screenPoint(QPointF point) const {
    const QRectF picture = pictureRect();
    const QPointF inside = point - picture.topLeft();
    return {std::clamp(qFloor(inside.x() * screenWidth / picture.width()), 0, screenWidth - 1),
            std::clamp(qFloor(inside.y() * screenHeight / picture.height()), 0, screenHeight - 1)};
}

void PlayScreen::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const QRectF picture = pictureRect();
    const QRegion covered = image_.isNull() ? QRect() : picture.toAlignedRect().adjusted(1, 1, -1, -1);
    for (const QRect& border : event->region() - covered) {
        painter.fillRect(border, Qt::black);
    }
    painter.drawImage(picture, image_);
    if (!message_.title.isEmpty()) {
        paintMessage(painter);
    }
}

void PlayScreen::paintMessage(QPainter& painter) const {
    struct CardLine {
        QString text;
        QColor colour;
        QFont font;
        int height = 0;
    };
    constexpr int padding = 12;
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    QFont large = font();
    large.setPixelSize(22);
    large.setBold(true);
    std::array lines{CardLine{message_.title, Qt::white, large}, CardLine{message_.text, Qt::white, font()},
                     CardLine{message_.hint, QColor(255, 214, 110), font()}};
    const QRect room(0, 0, std::min(width() - 4 * padding, 680), height());
    QRect card(0, 0, 0, padding);
    for (CardLine& line : lines) {
        const QRect needed = QFontMetrics(line.font).boundingRect(room, flags, line.text);
        line.height = line.text.isEmpty() ? 0 : needed.height() + padding;
        card.setSize({std::max(card.width(), needed.width() + 4 * padding), card.height() + line.height});
    }
    // High up, since the ship and what threatens it are mostly low on the screen.
    card.moveCenter({width() / 2, 0});
    card.moveTop(qRound(pictureRect().top() + pictureRect().height() / 12));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(12, 14, 18, 215));
    painter.drawRoundedRect(card, 8, 8);
    int top = card.top() + padding;
    for (const CardLine& line : lines) {
        painter.setFont(line.font);
        painter.setPen(line.colour);
        painter.drawText(QRect((width() - room.width()) / 2, top, room.width(), line.height), flags, line.text);
        top += line.height;
    }
}

} // namespace raptor
