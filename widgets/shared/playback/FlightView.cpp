#include "widgets/shared/playback/FlightView.h"

#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace raptor {

FlightView::FlightView(const FlightPlayer& player, QWidget* parent) : QWidget(parent), player_(player) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&player, &FlightPlayer::frameChanged, this, qOverload<>(&QWidget::update));
}

QImage FlightView::screenImage() const {
    return player_.flight() ? imager_.imageOf(*player_.flight()) : QImage();
}

QRectF FlightView::screenRect() const {
    return fills_ ? filledRect(sizeHint(), rect()) : fittedRect(sizeHint(), rect(), 16, devicePixelRatioF());
}

QPointF FlightView::widgetPoint(Pixel onScreen) const {
    const QRectF screen = screenRect();
    return screen.topLeft() + QPointF(onScreen.x, onScreen.y) * (screen.width() / screenWidth);
}

Pixel FlightView::screenPoint(QPointF point) const {
    const QRectF screen = screenRect();
    const QPointF at = (point - screen.topLeft()) * (screenWidth / screen.width());
    return {qFloor(at.x()), qFloor(at.y())};
}

void FlightView::setMarked(std::set<ActorId> actors) {
    marked_ = std::move(actors);
    update();
}

void FlightView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QImage screen = screenImage();
    const QRect covered = screen.isNull() ? QRect() : screenRect().toRect().adjusted(1, 1, -1, -1);
    for (const QRect& part : QRegion(rect()) - covered) {
        painter.fillRect(part, themeColours().canvas);
    }
    if (screen.isNull()) {
        painter.setPen(themeColours().muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, screenRect().width() * devicePixelRatioF() < screenWidth);
    painter.drawImage(screenRect(), screen);
    painter.setClipRect(screenRect());
    painter.setPen(Qt::white);
    const Flight& flight = *player_.flight();
    for (const Enemy& enemy : flight.enemies()) {
        const PixelBox box = enemy.box();
        if (marked_.contains(flight.mission().actors()[enemy.actor()].actor.id)) {
            painter.drawRect(QRectF(widgetPoint({box.x, box.y}), widgetPoint({box.x + box.width, box.y + box.height})));
        }
    }
}

void FlightView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && player_.flight()) {
        emit pressed(screenPoint(event->position()), event->modifiers());
    }
}

void FlightView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && player_.flight()) {
        emit dragged(screenPoint(event->position()));
    }
}

} // namespace raptor
