#include "widgets/enemies/MountView.h"

#include "core/format/EnemyFields.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"

#include <QPainter>

namespace raptor {
namespace {

constexpr int flameHeight = 10;
const QColor flameColour(255, 170, 60);

} // namespace

MountView::MountView(Document& document, const Selection& selection, const Artwork& artwork, QWidget* parent)
    : HandleView(document, selection, artwork, tr("Move Gun or Flame"), parent) {
    setAccessibleName(tr("Guns and flames"));
}

void MountView::setCel(int cel) {
    if (std::exchange(cel_, cel) != cel) {
        update();
    }
}

QSize MountView::pictureSize() const {
    return artwork_.enemy(selection_.type()).size().expandedTo({1, 1});
}

std::vector<QPoint> MountView::handles() const {
    std::vector<QPoint> points;
    if (type()) {
        for (const GunMount& gun : gunsOf(*type())) {
            points.emplace_back(gun.x, gun.y);
        }
        for (const FlameMount& flame : flamesOf(*type())) {
            points.emplace_back(flame.x + flame.width / 2, flame.y);
        }
    }
    return points;
}

QTransform MountView::toWidget() const {
    const QSize margin(16, flameHeight + 2);
    const QRectF box = fittedRect(pictureSize() + margin * 2, rect(), 12, devicePixelRatioF());
    const double scale = box.width() / (pictureSize() + margin * 2).width();
    // A handle stands on the middle of its pixel.
    return QTransform(scale, 0, 0, scale, box.left(), box.top()).translate(margin.width() + 0.5, margin.height() + 0.5);
}

std::optional<GunMount> MountView::selectedGun() const {
    return selected() >= 0 && selected() < gunCount() ? std::optional(gunsOf(*type())[selected()]) : std::nullopt;
}

std::optional<FlameMount> MountView::selectedFlame() const {
    return selected() >= gunCount() ? std::optional(flamesOf(*type())[selected() - gunCount()]) : std::nullopt;
}

void MountView::moveHandle(EnemyType& type, int handle, QPoint to) const {
    if (const int flame = handle - gunCount(); flame >= 0) {
        const int flameWidth = flamesOf(type).at(flame).width;
        setFlame(type, flame, {to.x() - flameWidth / 2, to.y(), flameWidth}, symmetry());
    } else {
        setGun(type, handle, {to.x(), to.y(), gunsOf(type).at(handle).shot}, symmetry());
    }
}

void MountView::addGunAt(std::optional<QPoint> point) {
    const QSize size = pictureSize();
    const QPoint at = point.value_or(QPoint(isSymmetric_ ? size.width() / 4 : size.width() / 2, size.height() - 1));
    const GunMount gun{at.x(), at.y(), selectedGun().value_or(GunMount()).shot};
    int added = 0;
    if (edit(tr("Add Gun"), [&](EnemyType& type) { added = addGun(type, gun, symmetry()); })) {
        select(added);
    }
}

void MountView::addFlame() {
    const FlameMount flame{pictureSize().width() / (isSymmetric_ ? 3 : 2) - FlameMount().width / 2, 0};
    int added = 0;
    if (edit(tr("Add Flame"), [&](EnemyType& type) { added = raptor::addFlame(type, flame, symmetry()); })) {
        select(gunCount() + added);
    }
}

void MountView::setShot(int shot) {
    if (const std::optional<GunMount> gun = selectedGun()) {
        edit(tr("Change Shot"), [&](EnemyType& type) { setGun(type, selected(), {gun->x, gun->y, shot}, symmetry()); });
    }
}

void MountView::setFlameWidth(int flameWidth) {
    if (const std::optional<FlameMount> flame = selectedFlame()) {
        const FlameMount widened{flame->x + flame->width / 2 - flameWidth / 2, flame->y, flameWidth};
        edit(
            tr("Change Flame"), [&](EnemyType& type) { setFlame(type, selected() - gunCount(), widened, symmetry()); },
            "flame width");
    }
}

void MountView::removeSelected() {
    if (selected() < 0) {
        return;
    }
    const bool isGun = selected() < gunCount();
    const int index = isGun ? selected() : selected() - gunCount();
    edit(isGun ? tr("Remove Gun") : tr("Remove Flame"),
         [&](EnemyType& type) { (isGun ? removeGun : removeFlame)(type, index, symmetry()); });
    select(-1);
}

void MountView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().canvas);
    if (!type()) {
        return;
    }
    const QTransform pixels = toWidget().translate(-0.5, -0.5);
    const QRectF box = pixels.mapRect(QRectF(QPointF(), pictureSize()));
    const QImage cel = artwork_.enemy(selection_.type(), cel_);
    drawCheckerboard(painter, box);
    painter.drawImage(pixels.mapRect(QRectF(cel.rect())), cel);
    if (isSymmetric_) {
        painter.setPen(QPen(withAlpha(themeColours().muted, 120), 1, Qt::DashLine));
        painter.drawLine(QLineF(box.center().x(), 0, box.center().x(), height()));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    int handle = gunCount();
    for (const FlameMount& flame : flamesOf(*type())) {
        const QRectF area = pixels.mapRect(QRectF(flame.x, flame.y + 1 - flameHeight, flame.width, flameHeight));
        QLinearGradient glow(area.bottomLeft(), area.topLeft());
        glow.setStops({{0, withAlpha(flameColour, 200)}, {1, withAlpha(flameColour, 10)}});
        painter.fillRect(area, glow);
        paintHandle(painter, handle++, {}, flameColour);
    }
    handle = 0;
    for (const GunMount& gun : gunsOf(*type())) {
        paintHandle(painter, handle, QString::number(handle), gateColour(gate::hard));
        if (handle == selected() || gunCount() <= 4) {
            drawBadge(painter, widgetPoint(handle) + QPointF(-16, 11), coreText(labelOf(shotChoices(), gun.shot)),
                      themeColours().border);
        }
        ++handle;
    }
}

} // namespace raptor
