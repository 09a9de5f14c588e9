#include "widgets/level/run/RunLayer.h"

#include "core/edit/ActorEdits.h"
#include "core/sim/BuiltInPictures.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"

namespace raptor {

namespace {

constexpr double markRadius = 8;
constexpr QColor trailColour(255, 255, 255);
constexpr QColor hitColour(235, 60, 50);
constexpr QColor missColour(255, 194, 51);

QPointF keptOnMap(Pixel place) {
    constexpr int inset = 5;
    return QPointF(std::clamp(place.x, inset, mapPixelWidth - inset),
                   std::clamp(place.y, inset, mapPixelHeight - inset));
}

QPointF centreOfActor(const Actor& actor) {
    return MapTransform().rectOf(placeOf(actor)).center();
}

} // namespace

RunLayer::RunLayer(const MapContext& context, LevelFlight& flight, MapViewport& canvas)
    : context_(context), flight_(flight), canvas_(canvas) {
    connect(&flight, &FlightPlayer::timelineChanged, this, &RunLayer::collect);
}

void RunLayer::collect() {
    const Timeline* run = flight_.run();
    if (run || !trail_.isEmpty()) {
        canvas_.viewport()->update();
    }
    trail_.clear();
    marks_.clear();
    if (!run) {
        return;
    }
    const RunReport& report = run->report();
    const auto actorOf = [run](int number) { return run->mission().actors().at(number).actor; };
    for (const Pixel point : report.trail) {
        trail_.append(QPointF(point.x, point.y));
    }
    // Hits by one actor that lie on top of each other make one mark.
    std::map<int, std::size_t> lastMarkOf;
    for (const RunReport::Hit& hit : report.hits) {
        const QPointF place = keptOnMap(hit.place);
        const auto last = lastMarkOf.find(hit.actor);
        if (last != lastMarkOf.end() && QLineF(marks_[last->second].place, place).length() < 2 * markRadius) {
            marks_[last->second].damage += hit.damage;
        } else {
            lastMarkOf[hit.actor] = marks_.size();
            marks_.push_back({Kind::Hit, place, hit.frame, actorOf(hit.actor), hit.damage});
        }
    }
    // On the actor, since nearly all of them leave at the edge of the screen.
    for (const RunReport::Escape& escape : report.escapes) {
        const Actor actor = actorOf(escape.actor);
        marks_.push_back({Kind::Escape, centreOfActor(actor) + QPointF(11, 11), escape.frame, actor});
    }
    for (const RunReport::Drop& drop : report.missed) {
        if (drop.gear != Gear::Credits50) {
            marks_.push_back(
                {Kind::MissedPickup, keptOnMap(drop.place), drop.frame, actorOf(drop.actor), 0, drop.gear});
        }
    }
}

const RunLayer::Mark* RunLayer::markAt(QPointF point) const {
    const auto distance = [&](const Mark& mark) {
        return QLineF(canvas_.transform().toCanvas(mark.place), point).length();
    };
    const auto nearest = std::ranges::min_element(marks_, {}, distance);
    const bool isNear = nearest != marks_.end() && distance(*nearest) <= markRadius;
    return isNear && context_.actions.isOn(Command::OverlayRun) ? &*nearest : nullptr;
}

QString RunLayer::describe(const Mark& mark) const {
    const QString who =
        tr("%1 of row %2").arg(typeName(context_.document.banks(), typeOf(mark.actor))).arg(mark.actor.row);
    const QString time = clockText(mark.frame / framesPerSecond);
    switch (mark.kind) {
    case Kind::Hit: return tr("%1 damage from %2, at %3").arg(QString::number(mark.damage), who, time);
    case Kind::Escape: return tr("%1 escaped at %2").arg(who, time);
    default: return tr("Missed: %1, dropped by %2").arg(coreText(factsOf(mark.gear).name), who);
    }
}

void RunLayer::choose(const Mark& mark) {
    // A copy, because replaying collects the marks again.
    const Mark chosen = mark;
    if (const Level* level = context_.selection.level(); level && level->findActor(chosen.actor.id)) {
        context_.selection.setActors({chosen.actor.id});
    }
    flight_.setPlaying(false);
    flight_.setReplaying(true);
    flight_.seek(chosen.frame);
    context_.actions.announce(describe(chosen));
}

void RunLayer::paint(const CanvasFrame& frame) const {
    if (trail_.isEmpty() || !frame.isOn(Command::OverlayRun)) {
        return;
    }
    paintPaths(frame, std::span(&trail_, 1), trailColour);
    QPainter& painter = frame.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF near = frame.area.adjusted(-screenWidth, -3 * tileSize, screenWidth, 3 * tileSize);
    for (const Mark& mark : marks_) {
        if (mark.kind != Kind::Escape && context_.selection.actors().contains(mark.actor.id)) {
            painter.setPen(QPen(mark.kind == Kind::Hit ? hitColour : missColour, 2, Qt::DashLine));
            painter.drawLine(frame.transform.toCanvas(mark.place), frame.transform.toCanvas(centreOfActor(mark.actor)));
        }
        if (near.contains(mark.place)) {
            paintMark(frame, mark);
        }
    }
    painter.restore();
}

void RunLayer::paintMark(const CanvasFrame& frame, const Mark& mark) const {
    QPainter& painter = frame.painter;
    const QPointF at = frame.transform.toCanvas(mark.place);
    const double radius = mark.kind == Kind::MissedPickup ? markRadius + 5 : markRadius;
    const QRectF disc(at - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(QPen(mark.kind == Kind::MissedPickup ? missColour : QColor(Qt::white), 1.5));
    painter.setBrush(mark.kind == Kind::Hit ? hitColour : badgePlate);
    painter.drawEllipse(disc);
    if (mark.kind == Kind::Hit) {
        QFont small = painter.font();
        small.setPixelSize(mark.damage < 100 ? 9 : 7);
        small.setBold(true);
        painter.setFont(small);
        painter.drawText(disc, Qt::AlignCenter | Qt::TextDontClip, QString::number(mark.damage));
    } else if (mark.kind == Kind::Escape) {
        painter.drawLine(at - QPointF(0, 4), at + QPointF(0, 4));
        painter.drawPolyline(QPolygonF({at + QPointF(-3.5, 0.5), at + QPointF(0, 4), at + QPointF(3.5, 0.5)}));
    } else {
        drawFitted(painter, context_.artwork.picture(builtin::pickups[numberOf(mark.gear)].first),
                   disc.adjusted(4, 4, -4, -4));
        painter.drawLine(disc.bottomLeft() + QPointF(4, -4), disc.topRight() + QPointF(-4, 4));
    }
}

} // namespace raptor
