#include "app/editor/window/GameView.h"

#include "app/editor/window/ModCommands.h"
#include "app/editor/window/PanelStrip.h"
#include "core/exchange/ImportTarget.h"
#include "core/files/FileSigns.h"
#include "core/files/Files.h"
#include "core/merge/ChangeNotes.h"
#include "widgets/archive/ArchiveWorkspace.h"
#include "widgets/enemies/EnemiesWorkspace.h"
#include "widgets/kit/Focus.h"
#include "widgets/kit/Layouts.h"
#include "widgets/level/LevelWorkspace.h"
#include "widgets/mods/ModOffers.h"
#include "widgets/music/MusicWorkspace.h"
#include "widgets/play/PlayHost.h"
#include "widgets/playtest/PlayTestBar.h"
#include "widgets/problems/StatisticsDialog.h"
#include "widgets/shared/ItemFiles.h"
#include "widgets/shared/art/PaintCommands.h"
#include "widgets/shared/playback/AudioPlayer.h"
#include "widgets/tiles/TilesWorkspace.h"
#include "widgets/versions/BackupsDialog.h"

#include <QFileInfo>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace raptor {
namespace {

const QString panelHeightSetting = QStringLiteral("layout/panelHeight");
constexpr int slimPanels = 76;
constexpr int roomyPanels = 210;

} // namespace

GameView::GameView(Session& session, AudioPlayer& audio)
    : session_(session), audio_(audio), stack_(new QStackedWidget), panels_(new PanelStrip(session, this)),
      splitter_(new QSplitter(Qt::Vertical)) {
    splitter_->addWidget(stack_);
    splitter_->addWidget(panels_);
    splitter_->setStretchFactor(0, 1);
    splitter_->setChildrenCollapsible(false);
    fitPanels();
    auto* testBar = new PlayTestBar(
        session, this, [this] { return static_cast<LevelWorkspace*>(workspace(WorkspaceId::Level))->focusRow(); });
    setLayout(column({testBar, {splitter_, 1}}, 0, 0));
    bindCommands();
    bindModCommands(session, this);
    new PlayHost(session, audio, this);

    connect(splitter_, &QSplitter::splitterMoved, this,
            [this] { session_.services.settings.setValue(panelHeightSetting, panels_->height()); });
    connect(panels_, &PanelStrip::needChanged, this, &GameView::fitPanels);
    connect(testBar, &PlayTestBar::started, &audio, &AudioPlayer::stopAll);
    connect(&session.document, &Document::travelled, this, &GameView::showChange);
    connect(&session.selection, &Selection::placeShown, this, [this](const Place& place) {
        showWorkspace(place.workspace, panels_->isAncestorOf(window()->focusWidget()));
        current()->reveal(place);
    });
    stack_->setCurrentWidget(workspace(currentId_));
}

void GameView::focusInEvent(QFocusEvent*) {
    current()->setFocus();
}

void GameView::showWorkspace(WorkspaceId id, bool keepsFocus) {
    if (id == currentId_) {
        return;
    }
    session_.document.endMerge();
    Workspace* wanted = workspace(id);
    currentId_ = id;
    stack_->setCurrentWidget(wanted);
    // A panel that leads to a place keeps the keyboard, so that its next row is one key away.
    if (!keepsFocus) {
        current()->setFocus();
    }
    session_.services.actions.refresh();
    emit statusChanged();
}

Workspace* GameView::workspace(WorkspaceId id) {
    Workspace*& slot = workspaces_[static_cast<int>(id)];
    if (!slot) {
        slot = makeWorkspace(id);
        stack_->addWidget(slot);
        connect(slot, &Workspace::statusChanged, this, &GameView::statusChanged);
    }
    return slot;
}

Workspace* GameView::makeWorkspace(WorkspaceId id) {
    switch (id) {
    case WorkspaceId::Level: return new LevelWorkspace(session_, audio_);
    case WorkspaceId::Enemies: return new EnemiesWorkspace(session_);
    case WorkspaceId::Tiles: return new TilesWorkspace(session_);
    case WorkspaceId::Music: return new MusicWorkspace(session_, audio_);
    default: return new ArchiveWorkspace(session_, audio_);
    }
}

void GameView::bindCommands() {
    using enum Command;
    Actions& actions = session_.services.actions;
    Document& document = session_.document;
    for (int index = 0; index < countOf(workspaceCommands); ++index) {
        actions.bind(workspaceCommands[index], this, [this, index] { showWorkspace(static_cast<WorkspaceId>(index)); });
    }
    actions.bind(
        Find, this, [this] { findSearchBox(*stack_)->setFocus(); },
        [this] { return findSearchBox(*stack_) != nullptr; });
    actions.bind(Save, this, [this] { session_.store.save(); });
    actions.bind(SaveAs, this, [this] { session_.store.saveAs(); });
    actions.bind(ChoosePaintProgram, this, [this] { choosePaintProgram(session_.services); });
    actions.bind(Backups, this, [this] { showBackups(session_, this); });
    actions.bind(Statistics, this,
                 [this] { showStatistics(session_.document, session_.selection, session_.ratings, this); });
    actions.bind(Undo, this, [&document] { document.undo(); }, [&document] { return document.history().canUndo(); });
    actions.bind(Redo, this, [&document] { document.redo(); }, [&document] { return document.history().canRedo(); });
}

void GameView::showChange(const Change& change) {
    if (const auto place = placeOfChange(change.items, change.after, currentId_, session_.selection.map())) {
        // When maps came or went, what went along with them is of less interest.
        if (place->workspace != WorkspaceId::Archive || !change.levels || currentId_ == WorkspaceId::Archive) {
            session_.selection.show(*place);
        }
    } else if (change.items.empty() && !change.labels.empty()) {
        session_.selection.show(placeOfLabel(change.labels.front(), currentId_));
    }
}

void GameView::takeDrop(const QMimeData& offered) {
    const QString path = filesIn(offered).value(0);
    if (!path.isEmpty()) {
        requireUnpacked(path);
    }
    if (isModFile(path)) {
        importMod(session_, path, this);
        return;
    }
    if (takeExport(path) || current()->takeDrop(offered)) {
        return;
    }
    if (path.isEmpty() || isFileFor(ItemKind::Picture, path)) {
        const int answer =
            session_.services.prompter.ask({.title = tr("Import Art"),
                                            .text = tr("What is this picture for?"),
                                            .answers = {tr("A New Enemy"), tr("New Tiles"), tr("Cancel")},
                                            .isOffer = true});
        if (answer == 2) {
            return;
        }
        showWorkspace(answer == 0 ? WorkspaceId::Enemies : WorkspaceId::Tiles);
    } else if (isFileFor(ItemKind::Song, path) || isFileFor(ItemKind::InstrumentBank, path) || isWaveFile(path)) {
        showWorkspace(WorkspaceId::Music);
    }
    if (!current()->takeDrop(offered)) {
        throw fileError(path,
                        tr("this is no game, mod, table, level, picture or sound that can be used here").toStdString());
    }
}

bool GameView::takeExport(const QString& path) {
    const ImportTarget target = path.isEmpty() ? ImportTarget() : findImportTarget(session_.project(), path);
    if (target.items.empty()) {
        return false;
    }
    QStringList titles;
    for (const ItemId id : target.items) {
        titles << toQString(itemTitle(keyOf(session_.project(), id), session_.project()));
    }
    const QString title = tr("Import %1").arg(QFileInfo(path).fileName());
    if (const auto chosen =
            target.isCertain ? 0 : session_.services.prompter.askItem(title, tr("In place of"), titles)) {
        session_.selection.show(placeOfItem(session_.project(), target.items[*chosen]));
        importItemFile(session_, this, title, target.items[*chosen], path);
    }
    return true;
}

void GameView::resetLayout() {
    for (Workspace* made : workspaces_) {
        if (made) {
            made->resetLayout();
        }
    }
    panels_->resetLayout();
}

void GameView::fitPanels() {
    const PanelStrip::Need need = panels_->need();
    const int chosen = std::max(session_.services.settings.value(panelHeightSetting).toInt(),
                                need == PanelStrip::Need::Much ? roomyPanels : slimPanels);
    const int pixels = need == PanelStrip::Need::Heading ? 1 : chosen;
    splitter_->setSizes({std::max(1, splitter_->height() - pixels), pixels});
}

} // namespace raptor
