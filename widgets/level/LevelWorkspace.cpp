#include "widgets/level/LevelWorkspace.h"

#include "core/sim/Run.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Focus.h"
#include "widgets/level/LevelList.h"
#include "widgets/level/LevelToolBar.h"
#include "widgets/level/actors/ActorInspector.h"
#include "widgets/level/actors/GroupTree.h"
#include "widgets/level/canvas/Minimap.h"
#include "widgets/level/commands/LevelCommands.h"
#include "widgets/level/pacing/PacingBar.h"
#include "widgets/level/pacing/PacingGraph.h"
#include "widgets/level/palettes/EnemyPalette.h"
#include "widgets/level/palettes/StampPanel.h"
#include "widgets/level/palettes/TerrainPanel.h"
#include "widgets/level/palettes/TilePalette.h"
#include "widgets/level/preview/LoadGraph.h"
#include "widgets/level/preview/PreviewPanel.h"
#include "widgets/level/run/RunBar.h"
#include "widgets/level/tools/ActorSprites.h"
#include "widgets/shared/UsesDialog.h"

#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QTabWidget>

namespace raptor {
namespace {

enum PaletteTab : std::uint8_t { TilesTab, EnemiesTab, StampsTab, TerrainTab };

const QString zoomSetting = QStringLiteral("level/zoom");

} // namespace

LevelWorkspace::LevelWorkspace(Session& session, AudioPlayer& audio)
    : Workspace(session), flight_(new LevelFlight(session.document, session.selection, session.problems, session.runs,
                                                  session.services.actions, audio, this)),
      canvas_(new MapCanvas(
          {session.document, session.selection, session.artwork, session.terrain, session.services.actions},
          *flight_)) {
    auto* graph = new LoadGraph(*flight_);
    Actions& actions = session.services.actions;
    auto* verdict = new PacingBar(session.document, session.selection, session.ratings, session.runs);
    auto* pacing = new PacingGraph(canvas_->context(), session.ratings, session.runs, *canvas_);
    auto* minimap = new Minimap(session.document, session.selection, session.artwork, *canvas_);
    QWidget* centre = wrap(column({makeLevelToolBar(session.selection, actions, this),
                                   verdict,
                                   {row({{canvas_, 1}, minimap, graph, pacing}, 0, 0), 1}},
                                  0, 0));
    const auto showPacing = [this, verdict, pacing, &actions] {
        verdict->setVisible(actions.isOn(Command::Pacing));
        pacing->setVisible(actions.isOn(Command::Pacing));
        // Once the layout has made room for it.
        QTimer::singleShot(0, canvas_, &MapViewport::keepWidthInView);
    };
    for (QWidget* strip : std::initializer_list<QWidget*>{minimap, graph, pacing}) {
        strip->setFocusPolicy(Qt::ClickFocus);
        forwardFocus(strip, canvas_);
    }
    bind(Command::Pacing, showPacing);
    showPacing();
    panes_ = splitter("level", Qt::Horizontal, {{makeLeftPane(), 284}, {centre, 0}, {makeRightPane(), 328}});
    auto* runBar = new RunBar(session.selection, session.runs, *flight_, session.services.actions, this);
    setLayout(column({runBar, {panes_, 1}}, 0, 0));
    connect(runBar, &RunBar::previewWanted, preview_, &PreviewPanel::wanted);
    forwardFocus(this, canvas_);

    bindViewCommands();
    bindStampCommands();
    bindClipCommands(session, *canvas_, this);
    bindActorCommands(session, this);
    bindWholeLevelCommands(session, this);
    bindRowCommands(session, *canvas_, this);
    bindTerrainCommands(session, *canvas_, this);
    bindPopulate(session, *canvas_, this);

    connect(graph, &LoadGraph::scrubbed, preview_, &PreviewPanel::wanted);
    connect(&session.selection, &Selection::toolChanged, this, &LevelWorkspace::followTool);
    connect(&session.selection, &Selection::mapChanged, this, &LevelWorkspace::switchScroll);
    connect(&session.selection, &Selection::anythingChanged, this, &LevelWorkspace::updateStatus);
    connect(&session.document, &Document::settled, this, &LevelWorkspace::updateStatus);
    connect(canvas_, &MapCanvas::pointerMoved, this, &LevelWorkspace::updateStatus);
    connect(canvas_, &MapCanvas::viewChanged, this, &LevelWorkspace::updateStatus);
    restoreView();
    updateStatus();
}

LevelWorkspace::~LevelWorkspace() {
    // The children go after this class's members, and must not call back into it.
    canvas_->disconnect(this);
    details_->disconnect(this);
    QSettings& settings = session_.services.settings;
    scrolls_[scrolledMap_] = canvas_->bottom();
    settings.setValue(zoomSetting, canvas_->zoom());
    settings.setValue(session_.gameSetting("scrolls"), scrolls_);
    settings.setValue(session_.gameSetting("map"), scrolledMap_);
    // Before the flight, which they watch.
    delete panes_;
}

QWidget* LevelWorkspace::makeLeftPane() {
    levels_ =
        new LevelList(session_.document, session_.selection, session_.artwork, session_.problems, session_.ratings);
    setContextMenu(levels_, session_.services.actions,
                   {Command::NameLevel, Command::NewLevel, Command::CopyLevel, Command::SwapLevels, separator,
                    Command::ExportLevelPicture, Command::ExportLevel, Command::ImportLevel});
    stamps_ = new StampPanel(session_);
    palettes_ = new QTabWidget;
    palettes_->setAccessibleName(tr("Palettes"));
    palettes_->addTab(new TilePalette(session_.document, session_.selection, session_.artwork, session_.terrain,
                                      session_.services.actions, session_.services.settings),
                      tr("Tiles"));
    palettes_->addTab(
        madeWhenShown([this] { return new EnemyPalette(canvas_->context(), session_.services.stampFolder()); }),
        tr("Enemies"));
    palettes_->addTab(stamps_, tr("Stamps"));
    palettes_->addTab(madeWhenShown([this] {
                          return new TerrainPanel(session_.document, session_.selection, session_.artwork,
                                                  session_.terrain, session_.services.actions);
                      }),
                      tr("Terrain"));
    return splitter("levelLeft", Qt::Vertical, {{levels_, 164}, {palettes_, 0}});
}

QWidget* LevelWorkspace::makeRightPane() {
    inspector_ = new ActorInspector(session_.document, session_.selection, session_.artwork, session_.services.actions);
    preview_ = new PreviewPanel(session_.selection, session_.services.actions, *flight_, this);
    details_ = new QTabWidget;
    details_->setAccessibleName(tr("Preview and spawn groups"));
    details_->addTab(preview_, tr("Preview"));
    details_->addTab(madeWhenShown([this] {
                         return new GroupTree(session_.document, session_.selection, session_.artwork,
                                              session_.services.actions);
                     }),
                     tr("Spawn Groups"));
    canvas_->setScreenShown(true);
    connect(details_, &QTabWidget::currentChanged, this,
            [this] { canvas_->setScreenShown(details_->currentWidget() == preview_); });
    connect(preview_, &PreviewPanel::wanted, this, [this] { details_->setCurrentWidget(preview_); });
    return wrap(column({inspector_, {details_, 1}}, 0, 0));
}

void LevelWorkspace::bindViewCommands() {
    using enum Command;
    const auto hasLevel = [this] { return session_.selection.level() != nullptr; };
    bind(ZoomIn, [this] { canvas_->zoomBy(1); });
    bind(ZoomOut, [this] { canvas_->zoomBy(-1); });
    bind(ZoomFit, [this] { canvas_->fitWidth(); });
    for (const Command overlay : {Grid, OverlayActors, OverlayGroups, OverlayLabels, OverlayDestructible,
                                  OverlayDestroyed, OverlayWater, OverlaySeams, OverlayRun}) {
        bind(overlay, [this] { canvas_->refresh(); });
    }
    bind(PreviousLevel, [this] { levels_->step(-1); });
    bind(NextLevel, [this] { levels_->step(1); });
    bind(
        Find,
        [this] {
            palettes_->setCurrentIndex(EnemiesTab);
            findSearchBox(*palettes_)->setFocus();
        },
        [this] { return palettes_->isVisible(); });
    bind(FindUses, [this] { findUses(); });
    bind(PlayFromRow, [this] { preview_->playFromRow(focusRow()); }, hasLevel);
    const auto play = [this] {
        session_.runs.play({.frame = canvas_->isPointedAt() ? startFrameForRow(focusRow()) : 0});
    };
    bind(Play, play, hasLevel);
    bind(LargePreview, [this] { toggleLargePreview(); }, {}, [this] { return !normalSizes_.isEmpty(); });
}

void LevelWorkspace::bindStampCommands() {
    const auto save = [this](int slot) {
        const Clip selected = selectedClip(session_);
        const Selection& selection = session_.selection;
        const bool isPlacing = selection.tool() == ToolId::PlaceActor && !selection.encounter().isEmpty();
        stamps_->save(!selected.isEmpty() ? selected : isPlacing ? selection.encounter() : selection.brush(), slot);
    };
    bind(Command::SaveStamp, [save] { save(0); });
    for (int slot = 1; slot <= stampSlots; ++slot) {
        const auto key = static_cast<Qt::Key>(Qt::Key_0 + slot);
        new QShortcut(key, this, [this, slot] { stamps_->recall(slot); });
        new QShortcut(Qt::CTRL | key, this, [save, slot] { save(slot); });
    }
}

void LevelWorkspace::findUses() {
    const Selection& selection = session_.selection;
    const std::vector<Cell> brush = selection.brush().pattern.tiles();
    const bool isInPalette = palettes_->isAncestorOf(focusWidget());
    if (!isInPalette && !selection.actors().empty()) {
        showUses(session_, this, typeOf(*selection.level()->findActor(*selection.actors().begin())));
    } else if (!isInPalette && !selection.cells().isEmpty() && selection.level()) {
        showUses(session_, this, selection.level()->at(selection.cells().cells().front()));
    } else if (palettes_->currentIndex() == EnemiesTab || brush.empty()) {
        showUses(session_, this, selection.type());
    } else {
        showUses(session_, this, brush.front());
    }
}

void LevelWorkspace::toggleLargePreview() {
    const bool isLarge = normalSizes_.isEmpty();
    const QList<int> sizes = std::exchange(normalSizes_, isLarge ? panes_->sizes() : QList<int>());
    details_->setCurrentWidget(preview_);
    canvas_->setFocus();
    panes_->widget(0)->setVisible(!isLarge);
    inspector_->setVisible(!isLarge);
    const int large = std::max(2 * screenWidth, width() / 2 / screenWidth * screenWidth);
    panes_->setSizes(isLarge ? QList{0, width() - large - 1, large} : sizes);
}

void LevelWorkspace::followTool() {
    const ToolId tool = session_.selection.tool();
    if (tool == ToolId::PlaceActor) {
        palettes_->setCurrentIndex(EnemiesTab);
    } else if (paintsTiles(tool) && palettes_->currentIndex() == EnemiesTab) {
        palettes_->setCurrentIndex(std::holds_alternative<std::monostate>(session_.selection.terrain()) ? TilesTab
                                                                                                        : TerrainTab);
    }
}

void LevelWorkspace::reveal(const Place& place) {
    if (place.moment) {
        details_->setCurrentWidget(preview_);
        flight_->setPlaying(false);
        flight_->setReplaying(false);
        flight_->seek(place.moment->frame);
    }
    const Level* level = session_.selection.level();
    if (place.cells.isEmpty() && level && !place.actors.empty()) {
        canvas_->bringIntoView(MapTransform().rectOf(actorBounds(*level, place.actors)));
    }
    canvas_->reveal(place.cells);
}

int LevelWorkspace::focusRow() const {
    return canvas_->focusCell().row;
}

void LevelWorkspace::hideEvent(QHideEvent*) {
    flight_->setPlaying(false);
}

void LevelWorkspace::restoreView() {
    const QSettings& settings = session_.services.settings;
    scrolls_ = settings.value(session_.gameSetting("scrolls")).toMap();
    canvas_->setZoom(settings.value(zoomSetting, canvas_->zoom()).toDouble());
    switchScroll();
}

void LevelWorkspace::switchScroll() {
    if (!scrolledMap_.isEmpty()) {
        scrolls_[scrolledMap_] = canvas_->bottom();
    }
    scrolledMap_ = toQString(session_.selection.map());
    // At first, where the earliest groups are, with the top of the starting rows.
    canvas_->setBottom(scrolls_.value(scrolledMap_, (lastHeadRow + 2.5) * tileSize).toDouble());
}

void LevelWorkspace::updateStatus() {
    const Level* level = session_.selection.level();
    const std::optional<Pointer>& pointer = canvas_->tools().pointer();
    QStringList parts;
    if (level && pointer && pointer->cell().isOnMap()) {
        const CellPos cell = pointer->cell();
        const std::vector<Actor> stack = actorsAt(canvas_->context(), pointer->at);
        parts << tr("Column %1, row %2").arg(cell.column).arg(cell.row)
              << describeTile(session_.banks(), level->at(cell));
        if (!stack.empty()) {
            const QString actor =
                tr("%1 (%2)").arg(typeName(session_.banks(), typeOf(stack[0])), gateName(stack[0].gate));
            parts << (stack.size() == 1 ? actor : tr("%1 and %2 more").arg(actor, QString::number(stack.size() - 1)))
                  << describeType(session_.document, typeOf(stack[0])).simplified();
        }
    } else if (level) {
        parts << mapTitle(session_.project(), session_.selection.map()) << actorCountText(level->actorCount());
    }
    setStatus({parts.join(" · "), canvas_->tools().hint(), tr("%1%").arg(qRound(canvas_->zoom() * 100))});
}

} // namespace raptor
