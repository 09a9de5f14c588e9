#include "widgets/level/canvas/MapCanvas.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"
#include "widgets/level/tools/ActorSprites.h"

#include <QPaintEvent>
#include <QPainter>
#include <QTimer>

namespace raptor {

using namespace std::chrono_literals;

MapCanvas::MapCanvas(const MapContext& context, LevelFlight& player, QWidget* parent)
    : MapViewport(parent), context_(context), player_(player), tools_(context_), seams_(context_, *this),
      run_(context_, player, *this), pathTracing_(this, [this] { tracePaths(); }, 15) {
    setAccessibleName(tr("Map"));
    viewport()->setMouseTracking(true);

    const Selection& selection = context.selection;
    for (const auto signal : {&Selection::mapChanged, &Selection::actorsChanged, &Selection::cellsChanged,
                              &Selection::difficultyChanged, &Selection::baselineChanged}) {
        connect(&selection, signal, viewport(), qOverload<>(&QWidget::update));
    }
    connect(&selection, &Selection::actorsChanged, &pathTracing_, &Deferred::request);
    connect(&player, &FlightPlayer::timelineChanged, &pathTracing_, &Deferred::request);
    connect(&player, &FlightPlayer::frameChanged, this, &MapCanvas::followFlight);
    connect(&context.document, &Document::changed, this, &MapCanvas::followChange);
    connect(&context.document, &Document::settled, this, [this] { updateCells(context_.selection.cells().bounds()); });
    connect(&tools_, &ToolDriver::overlayChanged, this, &MapCanvas::followOverlay);
    // Queued, because a gesture's own update may be what scrolled.
    const auto followScroll = [this] {
        if (pointer_ && !panFrom_ && !keyCursor_) {
            movePointer(*pointer_, modifiers_);
        }
    };
    connect(this, &MapViewport::viewChanged, this, followScroll, Qt::QueuedConnection);

    edgeTimer_.setInterval(25ms);
    connect(&edgeTimer_, &QTimer::timeout, this, &MapCanvas::scrollAtEdge);
    flashTimer_.setSingleShot(true);
    flashTimer_.setInterval(1200ms);
    connect(&flashTimer_, &QTimer::timeout, this, [this] { updateCells(std::exchange(flashed_, {}).bounds()); });
    // The game changes its colours every other frame.
    waterTimer_.setInterval(qRound(2000 / framesPerSecond));
    connect(&waterTimer_, &QTimer::timeout, this, [this] {
        waterFrame_ = waterFrame_ % lastFlightFrame + 2;
        viewport()->update();
    });
    refresh();
}

CellPos MapCanvas::focusCell() const {
    return keyCursor_ ? *keyCursor_ : clampToMap(pointerAt(pointer_.value_or(viewport()->rect().center()), {}).cell());
}

void MapCanvas::reveal(const CellSet& cells) {
    if (cells.isEmpty()) {
        return;
    }
    const QRectF visible = visibleArea();
    const std::vector<CellPos> list = cells.cells();
    const auto areaOf = [](CellPos cell) { return MapTransform().rectOf(cell); };
    const QRectF whole = MapTransform().rectOf(cells.bounds());
    if (whole.height() <= visible.height()) {
        bringIntoView(whole);
    } else if (std::ranges::none_of(list, [&](CellPos cell) { return visible.intersects(areaOf(cell)); })) {
        bringIntoView(areaOf(list.back()));
    }
    flashed_ = cells;
    flashTimer_.start();
    viewport()->update();
}

void MapCanvas::setScreenShown(bool shown) {
    isScreenShown_ = shown;
    viewport()->update();
}

void MapCanvas::refresh() {
    seams_.refresh();
    if (context_.actions.isOn(Command::OverlayWater)) {
        waterTimer_.start();
    } else {
        waterTimer_.stop();
    }
    viewport()->update();
}

void MapCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    const Level* level = context_.selection.level();
    const QRect covered = level ? transform().mapRect().toRect().adjusted(1, 1, -1, -1) : QRect();
    for (const QRect& part : event->region() - covered) {
        painter.fillRect(part, themeColours().canvas);
    }
    if (!level) {
        paintNoLevel(painter);
        return;
    }
    clipForSpeed(painter, event->rect());
    const MapTransform view = transform();
    const CanvasFrame frame{painter, context_, *level, view, view.toMap(QRectF(event->rect()))};
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view.scale * devicePixelRatioF() < 1);
    paintTerrain(frame, waterTimer_.isActive() ? std::optional(waterFrame_) : std::nullopt);
    paintGuides(frame);
    paintCellMarks(frame, context_.selection.cells(), themeColours().accent.lighter(130),
                   context_.document.isPreviewing() ? 0 : 60);
    paintChanges(frame);
    paintActors(frame);
    seams_.paint(frame);
    paintPaths(frame, paths_, QColor(120, 220, 255));
    paintTriggers(frame);
    run_.paint(frame);
    if (isScreenShown_) {
        paintScreen(frame, screenFrame_);
    }
    paintCellMarks(frame, flashed_, gateColour(gate::medium), 40);
    paintRuler(frame, rowNumbers_);
    paintOverlay(frame, tools_.overlay());
    if (keyCursor_) {
        paintCellMarks(frame, CellSet::of(std::array{*keyCursor_}), gateColour(gate::medium), 0);
    }
}

void MapCanvas::paintNoLevel(QPainter& painter) const {
    const Item* map = context_.document.project().item(context_.selection.map());
    const QString text =
        map ? tr("This level is damaged, and is kept as it is.\n%1\n\nProblems may offer a fix. If not, bring it "
                 "back with File ▸ Backups, or replace it with Level ▸ New Level.")
                  .arg(toQString(map->decodeError()))
            : tr("This game has no levels.\nStart one with Level ▸ New Level.");
    painter.setPen(themeColours().muted);
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void MapCanvas::followChange(const Change& change) {
    const Level* before = change.before.level(context_.selection.map());
    const Level* after = context_.selection.level();
    if (change.types || change.tileTables || change.others || !change.labels.empty() ||
        !context_.selection.cells().isEmpty() || !before || !after || before->groups != after->groups) {
        viewport()->update();
        return;
    }
    CellSet changed;
    for (int index = 0; index < countOf(after->cells); ++index) {
        if (before->cells[index] != after->cells[index]) {
            changed.insert({index % mapColumns, index / mapColumns});
        }
    }
    updateCells(changed.bounds());
}

void MapCanvas::followOverlay(const Overlay& before) {
    for (const Overlay* overlay : {&before, &tools_.overlay()}) {
        if (overlay->band || !overlay->choices.empty() || !overlay->ghost.groups.empty()) {
            viewport()->update();
        }
        updateCells((overlay->outline | overlay->ghost.pattern.footprint(overlay->ghostOrigin)).bounds());
    }
    updateCursor();
}

void MapCanvas::followFlight() {
    if (std::exchange(screenFrame_, player_.frame()) == player_.frame() || !isScreenShown_) {
        return;
    }
    // The map holds still under a pointer that may be about to edit it.
    const QRectF screen(visibleArea().left(), screenTopAt(screenFrame_), visibleArea().width(), screenHeight);
    const bool isFree = !pointer_ || keyCursor_;
    if (isFree && player_.isPlaying()) {
        centreOn(screen.center().y());
    } else if (isFree) {
        // After a run, the trail behind the ship matters more than the ground ahead.
        bringIntoView(player_.isReplaying() ? screen.translated(0, screenHeight / 2.0) : screen);
    }
    viewport()->update();
}

void MapCanvas::tracePaths() {
    // More than this would hide the map.
    constexpr std::size_t mostPaths = 12;
    std::vector<QPolygonF> paths;
    const Timeline* timeline = player_.reference();
    const ActorIds& selected = context_.selection.actors();
    if (timeline && selected.size() <= mostPaths) {
        const std::vector<LoadedActor>& actors = timeline->mission().actors();
        for (int number = 0; number < countOf(actors); ++number) {
            if (selected.contains(actors[number].actor.id)) {
                paths.push_back(polygonOf(timeline->pathOverGround(number)));
            }
        }
    }
    if (paths != paths_) {
        paths_ = std::move(paths);
        viewport()->update();
    }
}

void MapCanvas::updateCells(CellRect cells) {
    if (!cells.isEmpty()) {
        viewport()->update(transform().rectOf(cells).toAlignedRect().adjusted(-3, -3, 3, 3));
    }
}

} // namespace raptor
