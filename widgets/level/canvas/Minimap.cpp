#include "widgets/level/canvas/Minimap.h"

#include "core/edit/ActorEdits.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace raptor {
namespace {

void drawDot(QImage& overview, const Actor& actor) {
    const QPoint corner = QPoint(actor.column, actor.row) * Artwork::overviewTile + QPoint(1, 1);
    const QRgb colour = gateColour(actor.gate).rgb();
    for (const int y : {corner.y(), corner.y() + 1}) {
        std::fill_n(reinterpret_cast<QRgb*>(overview.scanLine(y)) + corner.x(), 2, colour);
    }
}

} // namespace

Minimap::Minimap(const Document& document, const Selection& selection, const Artwork& artwork, MapViewport& canvas,
                 QWidget* parent)
    : QWidget(parent), selection_(selection), artwork_(artwork), canvas_(canvas),
      redrawing_(this, [this] { redraw(); }, 80) {
    setAccessibleName(tr("Minimap"));
    setFixedWidth(mapColumns * Artwork::overviewTile + 8);
    setCursor(Qt::PointingHandCursor);
    connect(&canvas, &MapViewport::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, &redrawing_, &Deferred::request);
    connect(&selection, &Selection::difficultyChanged, &redrawing_, &Deferred::request);
    connect(&selection, &Selection::mapChanged, this, &Minimap::redraw);
}

QRect Minimap::mapRect() const {
    return rect().marginsRemoved(stripMargins).adjusted(4, 0, -4, 0);
}

void Minimap::redraw() {
    const Level* level = selection_.level();
    overview_ = level ? artwork_.overview(*level) : QImage();
    if (level) {
        for (const SpawnGroup& group : level->groups) {
            for (const Actor& actor : group.actors) {
                if (placeOf(actor).isOnMap() && selection_.shows(actor)) {
                    drawDot(overview_, actor);
                }
            }
        }
    }
    update();
}

void Minimap::paintEvent(QPaintEvent*) {
    if (overview_.isNull()) {
        return;
    }
    QPainter painter(this);
    const QRectF map = mapRect();
    // An actor's dot is two pixels tall, so it stays in sight until the level is shrunk by much.
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          map.height() * devicePixelRatioF() < 0.8 * overview_.height());
    painter.drawImage(map, overview_);
    const double scale = map.height() / mapPixelHeight;
    const QRectF visible = canvas_.visibleArea();
    const QRectF window =
        QRectF(map.left(), map.top() + visible.top() * scale, map.width(), visible.height() * scale) & map;
    painter.setPen(QPen(themeColours().accent, 2));
    painter.setBrush(QColor(255, 255, 255, 45));
    painter.drawRect(window.adjusted(-1, 0, 1, 0));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    canvas_.centreOn((event->position().y() - mapRect().top()) / mapRect().height() * mapPixelHeight);
}

void Minimap::wheelEvent(QWheelEvent* event) {
    canvas_.scrollBy({0, -event->angleDelta().y() * 2});
}

} // namespace raptor
