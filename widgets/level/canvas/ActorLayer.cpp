#include "core/edit/ActorEdits.h"
#include "core/sim/Gear.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Pixels.h"
#include "widgets/level/canvas/CanvasFrame.h"
#include "widgets/level/tools/ActorSprites.h"

#include <QCoreApplication>
#include <QPainter>

#include <map>

namespace raptor {
namespace {

const QColor selectedColour(120, 220, 255);

bool isNear(const CanvasFrame& frame, int top, int bottom) {
    return bottom >= frame.firstRow() - 1 && top <= frame.lastRow() + 1;
}

bool isSelected(const CanvasFrame& frame, const SpawnGroup& group) {
    const ActorIds& selected = frame.context.selection.actors();
    return std::ranges::any_of(group.actors, [&](const Actor& actor) { return selected.contains(actor.id); });
}

void paintTrigger(const CanvasFrame& frame, int row) {
    const QRectF band = frame.transform.rectOf(CellRect{0, row, mapColumns, 1});
    frame.painter.setPen(QPen(withAlpha(selectedColour, 190), 1, Qt::DashLine));
    frame.painter.drawLine(QLineF(band.bottomLeft(), band.bottomRight()));
    const QString text = row > lastHeadRow
                             ? CanvasFrame::tr("Never spawns")
                             : CanvasFrame::tr("Spawns at %1").arg(clockText(frameOfTriggerRow(row) / framesPerSecond));
    drawBadge(frame.painter, band.bottomRight() + QPointF(-100, 2), text, badgePlate);
}

void paintGroups(const CanvasFrame& frame) {
    const Selection& selection = frame.context.selection;
    for (const SpawnGroup& group : frame.level.groups) {
        const auto [top, bottom] = std::ranges::minmax(group.actors, {}, &Actor::row);
        if (!isNear(frame, top.row, bottom.row)) {
            continue;
        }
        const QPointF head = frame.transform.rectOf(clampToMap(placeOf(group.head()))).center();
        frame.painter.setPen(isSelected(frame, group) ? QPen(selectedColour, 2) : QPen(QColor(255, 255, 255, 130), 1));
        for (const Actor& member : std::span(group.actors).subspan(1)) {
            if (selection.shows(member)) {
                frame.painter.drawLine(head, frame.transform.rectOf(clampToMap(placeOf(member))).center());
            }
        }
    }
}

void paintHeadMark(const CanvasFrame& frame, const QRectF& cell) {
    const int size = std::clamp(qRound(cell.width() / 7), 3, 7);
    const QPointF centre(size + 1, size + 1);
    const auto make = [&](double ratio) {
        QPixmap crown = clearPixmap(QSizeF(centre.x(), centre.y()) * 2, ratio);
        QPainter painter(&crown);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(badgePlate, 1));
        painter.setBrush(Qt::white);
        const QPolygonF shape({{-1, -0.5}, {-0.5, 0}, {0, -1}, {0.5, 0}, {1, -0.5}, {0.7, 0.7}, {-0.7, 0.7}});
        painter.drawPolygon(QTransform::fromScale(size, size).map(shape).translated(centre));
        return crown;
    };
    drawKept(frame.painter, cell.topRight() + QPointF(-2 * size - 3, 1), "crown/" + QString::number(size), make);
}

/// Actors that share a cell get their marks side by side.
void paintGateMarks(const CanvasFrame& frame, std::span<const ActorSprite> sprites) {
    std::map<CellPos, std::vector<int>> gates;
    for (const ActorSprite& sprite : sprites) {
        if (isNear(frame, sprite.actor.row, sprite.actor.row)) {
            gates[placeOf(sprite.actor)].push_back(sprite.actor.gate);
        }
    }
    for (const auto& [pos, list] : gates) {
        const QRectF cell = frame.transform.rectOf(pos);
        const bool hasLetters = cell.width() >= 1.5 * tileSize;
        const double size = hasLetters ? 13 : std::max(3.0, cell.width() / 4);
        const double step = std::min(size + 1, (cell.width() - size - 2) / std::max(1, countOf(list) - 1));
        QPointF corner = cell.bottomLeft() + QPointF(1, -size - 1);
        for (const int value : list) {
            if (hasLetters) {
                drawBadge(frame.painter, corner, gateName(value).left(1), gateColour(value));
            } else {
                frame.painter.setPen(QPen(badgePlate, 1));
                frame.painter.setBrush(gateColour(value));
                frame.painter.drawEllipse(QRectF(corner, QSizeF(size, size)));
            }
            corner.rx() += step;
        }
    }
}

QPixmap renderDrop(const QImage& pickup, int side, double devicePixelRatio) {
    const QRectF plate(0, 0, side, side);
    QPixmap mark = clearPixmap(plate.size(), devicePixelRatio);
    QPainter painter(&mark);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(gateColour(gate::medium), 1));
    painter.setBrush(badgePlate);
    painter.drawRoundedRect(plate.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    drawFitted(painter, pickup, plate.adjusted(1, 1, -1, -1), 1.5);
    return mark;
}

void paintDrops(const CanvasFrame& frame, std::span<const ActorSprite> sprites) {
    for (const ActorSprite& sprite : sprites) {
        const EnemyType* type = frame.context.document.banks().type(typeOf(sprite.actor));
        const std::optional<Gear> drop = type ? dropOf(*type) : std::nullopt;
        if (!drop || !isNear(frame, sprite.actor.row, sprite.actor.row)) {
            continue;
        }
        const QRectF cell = frame.transform.rectOf(placeOf(sprite.actor));
        const int side = std::clamp(qRound(cell.width() * 0.6), 8, 26);
        const QImage pickup = frame.context.artwork.pickup(*drop);
        drawKept(frame.painter, cell.bottomRight() - QPointF(side, side) * 0.8,
                 QStringLiteral("drop/%1/%2").arg(pickup.cacheKey()).arg(side),
                 [&](double ratio) { return renderDrop(pickup, side, ratio); });
    }
}

void paintLabels(const CanvasFrame& frame, std::span<const ActorSprite> sprites) {
    std::map<CellPos, int> used;
    for (const ActorSprite& sprite : sprites) {
        const QRectF cell = frame.transform.rectOf(placeOf(sprite.actor));
        const QString name = typeName(frame.context.document.banks(), typeOf(sprite.actor)).remove("_PIC");
        drawBadge(frame.painter, cell.topLeft() + QPointF(1, 1 + 14 * used[placeOf(sprite.actor)]++),
                  name.left(cell.width() < 1.5 * tileSize ? name.indexOf(u' ') : qRound(cell.width() / 7.5)),
                  badgePlate);
    }
}

} // namespace

void paintActors(const CanvasFrame& frame) {
    if (!frame.isOn(Command::OverlayActors)) {
        return;
    }
    QPainter& painter = frame.painter;
    const std::vector<ActorSprite> sprites = spritesNear(frame.context, frame.area);
    for (const ActorSprite& sprite : sprites) {
        const QRectF box = frame.transform.toCanvas(sprite.box);
        if (sprite.image.isNull()) {
            painter.fillRect(box, badgePlate);
            themedIcon("error", &ThemeColours::error).paint(&painter, box.toRect());
        } else {
            painter.drawImage(box, sprite.image);
        }
    }

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (frame.isOn(Command::OverlayGroups)) {
        paintGroups(frame);
        for (const SpawnGroup& group : frame.level.groups) {
            if (group.actors.size() > 1 && isNear(frame, group.headRow(), group.headRow()) &&
                frame.context.selection.shows(group.head())) {
                paintHeadMark(frame, frame.transform.rectOf(placeOf(group.head())));
            }
        }
    }
    painter.setBrush(Qt::NoBrush);
    for (const ActorSprite& sprite : sprites) {
        if (frame.context.selection.actors().contains(sprite.actor.id)) {
            for (const QPen& pen : {QPen(badgePlate, 4), QPen(selectedColour, 2)}) {
                painter.setPen(pen);
                painter.drawRoundedRect(frame.transform.toCanvas(sprite.box).adjusted(-2, -2, 2, 2), 3, 3);
            }
        }
    }
    paintGateMarks(frame, sprites);
    paintDrops(frame, sprites);
    if (frame.isOn(Command::OverlayLabels)) {
        paintLabels(frame, sprites);
    }
    painter.restore();
}

void paintTriggers(const CanvasFrame& frame) {
    if (!frame.isOn(Command::OverlayActors) || !frame.isOn(Command::OverlayGroups)) {
        return;
    }
    std::set<int> rows;
    for (const SpawnGroup& group : frame.level.groups) {
        if (isSelected(frame, group)) {
            rows.insert(group.headRow());
        }
    }
    // More than a few would hide the map.
    if (rows.size() <= 3) {
        for (const int row : rows) {
            paintTrigger(frame, row);
        }
    }
}

void paintGhostActors(const CanvasFrame& frame, const Overlay& overlay) {
    std::vector<ActorSprite> sprites;
    frame.painter.save();
    frame.painter.setOpacity(0.75);
    for (const SpawnGroup& group : overlay.ghost.groups) {
        for (Actor actor : group.actors) {
            actor.column += overlay.ghostOrigin.column;
            actor.row += overlay.ghostOrigin.row;
            const ActorSprite& sprite = sprites.emplace_back(spriteOf(frame.context.artwork, actor));
            frame.painter.drawImage(frame.transform.toCanvas(sprite.box), sprite.image);
        }
    }
    frame.painter.setOpacity(1);
    frame.painter.setRenderHint(QPainter::Antialiasing);
    paintGateMarks(frame, sprites);
    paintDrops(frame, sprites);
    frame.painter.restore();
}

} // namespace raptor
