#include "widgets/enemies/PathView.h"

#include "core/edit/PathEdits.h"
#include "core/sim/FlightOptions.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"

#include <QPainter>
#include <QWheelEvent>

namespace raptor {
namespace {

/// Where the centre of a group's head is when it spawns, from the middle of the screen.
constexpr QPoint spawnPoint(0, mapToScreen({0, 100 * tileSize + 15}, frameOfTriggerRow(100)).y - screenHeight / 2);
/// The part of the screen's plane that is on show: from above the spawn point to below the screen.
constexpr QRectF stage(-110, -135, 540, 425);
constexpr int snapStep = 8;

double distanceToLeg(QPointF point, QPointF from, QPointF to) {
    const QPointF leg = to - from;
    const double along = QPointF::dotProduct(point - from, leg) / std::max(1.0, QPointF::dotProduct(leg, leg));
    return QLineF(point, from + leg * std::clamp(along, 0.0, 1.0)).length();
}

void drawArrow(QPainter& painter, QPointF from, QPointF to) {
    const QLineF leg(from, to);
    painter.drawLine(leg);
    if (leg.length() > 30) {
        for (const double turn : {150.0, -150.0}) {
            painter.drawLine(QLineF::fromPolar(7, leg.angle() + turn).translated(leg.center()));
        }
    }
}

} // namespace

PathView::PathView(Document& document, const Selection& selection, const Artwork& artwork, QWidget* parent)
    : HandleView(document, selection, artwork, tr("Move Waypoint"), parent) {
    setAccessibleName(tr("Flight path"));
}

void PathView::setColumn(int column) {
    column_ = column;
    update();
}

void PathView::setSnapping(bool on) {
    isSnapping_ = on;
    update();
}

std::vector<QPoint> PathView::handles() const {
    std::vector<QPoint> points;
    if (type() && !type()->isGround()) {
        for (const PathPoint point : waypointsOf(*type())) {
            points.emplace_back(point.x, point.y);
        }
    }
    return points;
}

QPoint PathView::origin() const {
    return {mapLeft + column_ * tileSize + tileSize / 2, screenHeight / 2};
}

QTransform PathView::screenToWidget() const {
    const double scale = zoom_ * std::min(width() / stage.width(), height() / stage.height());
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-stage.center().x(), -stage.center().y());
}

QTransform PathView::toWidget() const {
    return screenToWidget().translate(origin().x(), origin().y());
}

void PathView::moveHandle(EnemyType& type, int handle, QPoint to) const {
    setWaypoint(type, handle, {to.x(), to.y()});
}

QPoint PathView::snapped(QPoint point) const {
    return isSnapping_ ? point / snapStep * snapStep : point;
}

void PathView::insert(int index, QPoint point) {
    if (edit(tr("Add Waypoint"), [&](EnemyType& type) { insertWaypoint(type, index, {point.x(), point.y()}); })) {
        select(index);
    }
}

void PathView::addAt(QPoint point) {
    if (type()->isGround()) {
        return;
    }
    const std::vector<QPoint> points = handles();
    const double reach = 8 / toWidget().m11();
    for (int index = 0; index < countOf(points); ++index) {
        if (distanceToLeg(point, index == 0 ? spawnPoint : points[index - 1], points[index]) <= reach) {
            insert(index, point);
            return;
        }
    }
    insert(countOf(points), point);
}

void PathView::insertAfterSelected() {
    const std::vector<QPoint> points = handles();
    const int index = selected() >= 0 ? selected() + 1 : countOf(points);
    const QPoint before = index > 0 ? points[index - 1] : QPoint(0, -screenHeight / 2);
    insert(index, index < countOf(points) ? (before + points[index]) / 2 : before + QPoint(0, tileSize));
}

void PathView::removeSelected() {
    const int index = selected();
    if (index >= 0 && edit(tr("Remove Waypoint"), [index](EnemyType& type) { removeWaypoint(type, index); })) {
        select(std::min(index, countOf(handles()) - 1));
    }
}

void PathView::wheelEvent(QWheelEvent* event) {
    zoom_ = std::clamp(zoom_ * std::pow(1.2, event->angleDelta().y() / 120.0), 0.3, 2.0);
    update();
}

void PathView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const ThemeColours& colours = themeColours();
    painter.fillRect(rect(), colours.canvas);
    paintScreen(painter);
    if (!type() || type()->isGround()) {
        painter.setPen(colours.muted);
        painter.drawText(
            screenToWidget().mapRect(QRectF(20, 0, screenWidth - 40, screenHeight - 50)),
            Qt::AlignCenter | Qt::TextWordWrap,
            type() ? tr("Ground enemies scroll with the map, and have no path. Choose an air movement to give it one.")
                   : tr("Select an enemy type."));
        return;
    }

    const std::vector<QPoint> points = handles();
    const QImage picture = artwork_.enemy(selection_.type());
    QRectF box(QPointF(), picture.size());
    box.moveCenter(selected() >= 0 ? points[selected()] : spawnPoint);
    painter.setOpacity(0.8);
    painter.drawImage(toWidget().mapRect(box), picture);
    painter.setOpacity(1);

    painter.setRenderHint(QPainter::Antialiasing);
    paintLegs(painter);
    for (int index = 0; index < countOf(points); ++index) {
        const bool isTurn = type()->flighttype == flight::patrol && index == type()->repos;
        paintHandle(painter, index, QString::number(index), isTurn ? gateColour(gate::medium) : QColor(120, 200, 255));
    }
    if (type()->flighttype == flight::patrol && hasIndex(points, type()->repos)) {
        drawBadge(painter, widgetPoint(type()->repos) + QPointF(-28, -24), tr("turns here"), gateColour(gate::medium));
    }
}

void PathView::paintScreen(QPainter& painter) const {
    const ThemeColours& colours = themeColours();
    const QTransform view = screenToWidget();
    const QRectF screen = view.mapRect(QRectF(0, 0, screenWidth, screenHeight));
    painter.fillRect(screen, colours.panel);
    painter.setPen(QPen(colours.line, 0));
    for (int x = mapLeft; x < screenWidth; x += tileSize) {
        painter.drawLine(view.map(QLineF(x, 0, x, screenHeight)));
    }
    painter.setPen(QPen(colours.muted, 1));
    painter.drawRect(screen);
    painter.drawText(screen.adjusted(4, 2, 0, 0), tr("Screen"));
    const QPointF player = view.map(QPointF(playerStart.x, playerStart.y));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.good);
    painter.drawPolygon(
        QPolygonF({player + QPointF(0, -8), player + QPointF(7, 7), player + QPointF(0, 3), player + QPointF(-7, 7)}));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void PathView::paintLegs(QPainter& painter) const {
    const ThemeColours& colours = themeColours();
    const QTransform view = toWidget();
    const std::vector<QPoint> points = handles();
    QPointF from = view.map(QPointF(spawnPoint));
    painter.setPen(QPen(colours.muted, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(from, 4, 4);
    painter.drawText(from + QPointF(8 + artwork_.enemy(selection_.type()).width() * view.m11() / 2, 4),
                     tr("Spawns here"));
    for (int index = 0; index < countOf(points); ++index) {
        const bool repeats = type()->flighttype == flight::patrol && index > type()->repos;
        painter.setPen(QPen(repeats ? colours.warning : colours.accent, 1.5));
        drawArrow(painter, std::exchange(from, view.map(QPointF(points[index]))), view.map(QPointF(points[index])));
    }
    if (type()->flighttype == flight::dive) {
        QLineF dive(from, screenToWidget().map(QPointF(playerStart.x, playerStart.y)));
        const QPointF label = dive.center() + QPointF(10, 0);
        dive.setLength(dive.length() + 50);
        painter.setPen(QPen(colours.error, 1.5, Qt::DashLine));
        drawArrow(painter, dive.p1(), dive.p2());
        painter.drawText(label, tr("dives at the player"));
    }
}

} // namespace raptor
