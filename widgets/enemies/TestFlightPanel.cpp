#include "widgets/enemies/TestFlightPanel.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/SeekBar.h"
#include "widgets/shared/playback/FlightView.h"

#include <QToolButton>

namespace raptor {
namespace {

/// A patrol never leaves, so its flight is cut off here.
constexpr int longestFlight = 700;
constexpr int pauseAfterFlight = 20;

} // namespace

TestFlightPanel::TestFlightPanel(const Document& document, const Selection& selection, Runs& runs, Actions& actions,
                                 QWidget* parent)
    : QWidget(parent), document_(document), selection_(selection),
      column_(named(new SeekBar, tr("Column to spawn in"))), columnLabel_(plainLabel()), outcome_(noteLabel()),
      restarting_(this, [this] { restart(); }, 40) {
    auto* view = new FlightView(*player_);
    view->setAccessibleName(tr("Test flight"));
    view->setFilling(true);
    view->setEmptyText(tr("Select an enemy type to see it fly."));
    column_->setRange(0, mapColumns - 1);
    column_->setPageStep(1);
    column_->setValue(mapColumns / 2);
    QToolButton* again = iconButton("restart", tr("Fly again"));
    QToolButton* pause = iconButton("pause", tr("Pause the test flight"));
    pause->setCheckable(true);
    QToolButton* fight = iconButton("play", tr("Fight It"));
    fight->setText(tr("Fight It"));
    fight->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    outcome_->setAlignment(Qt::AlignTop);
    QWidget* side = wrap(column(
        {row({{headingLabel(tr("Test flight")), 1}, pause, again, actionButton(actions[Command::LargeTestFlight])}, 0,
             0),
         columnLabel_,
         column_,
         {outcome_, 1},
         row({fight, actionButton(actions[Command::PlaceEnemy], Qt::ToolButtonTextBesideIcon)}, 0, 0)},
        gap + 2, 2));
    side->setFixedWidth(230);
    setLayout(row({{view, 1}, side}, 0, 0));

    actions.bind(
        Command::Play, this, [this, &runs] { runs.play({.opponent = std::pair(selection_.type(), column_->value())}); },
        [this] { return document_.banks().type(selection_.type()) != nullptr; });
    connect(fight, &QToolButton::clicked, actions[Command::Play], &QAction::trigger);
    connect(&runs, &Runs::fought, this,
            [this](const QString& result) { outcome_->setText(tr("Your fight: %1").arg(result)); });
    connect(again, &QToolButton::clicked, this, &TestFlightPanel::restart);
    connect(pause, &QToolButton::toggled, this, [this](bool paused) {
        isPaused_ = paused;
        player_->setPlaying(!paused);
    });
    connect(column_, &QSlider::valueChanged, this, &TestFlightPanel::columnChanged);
    connect(column_, &QSlider::valueChanged, &restarting_, &Deferred::request);
    connect(&selection, &Selection::typeChanged, &restarting_, &Deferred::request);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.types || change.others) {
            restarting_.request();
        }
    });
    connect(player_, &FlightPlayer::frameChanged, this, [this] {
        const Enemy* enemy = player_->flight() ? player_->flight()->enemyOf(0) : nullptr;
        emit celChanged(enemy ? enemy->cel() : 0);
    });
}

void TestFlightPanel::showEvent(QShowEvent*) {
    player_->setPlaying(!isPaused_ && player_->timeline());
}

void TestFlightPanel::hideEvent(QHideEvent*) {
    player_->setPlaying(false);
}

void TestFlightPanel::restart() {
    columnLabel_->setText(tr("From column %1").arg(column_->value()));
    const TypeRef type = selection_.type();
    if (!document_.banks().type(type)) {
        player_->setPlaying(false);
        player_->setTimeline(nullptr);
        outcome_->clear();
        return;
    }
    const auto flown = std::make_shared<const Timeline>(testFlight(document_.project(), type, column_->value()));
    const FlightSummary& summary = flown->summary();
    const ActorLife life = summary.actors.empty() ? ActorLife() : summary.actors.front();
    const int first = life.spawnFrame.value_or(1);
    outcome_->setText(describe(summary));
    player_->setTimeline(flown);
    player_->setLoop(FrameRange{first, std::min(life.removalFrame.value_or(lastFlightFrame), first + longestFlight) +
                                           pauseAfterFlight});
    player_->seek(first);
    player_->setPlaying(!isPaused_ && isVisible());
}

QString TestFlightPanel::describe(const FlightSummary& summary) const {
    const ActorLife life = summary.actors.empty() ? ActorLife() : summary.actors.front();
    if (!life.spawnFrame) {
        return tr("It cannot spawn: its picture is missing, or one of its fields stops the game.");
    }
    QStringList lines{
        life.removalFrame
            ? tr("Alive for %1 s.").arg((*life.removalFrame - *life.spawnFrame) / framesPerSecond, 0, 'f', 1)
            : tr("Stays until it is destroyed.")};
    const auto firing = std::ranges::find_if(summary.load, [](const FrameLoad& load) { return load.shots > 0; });
    if (firing != summary.load.end()) {
        const auto frames = static_cast<double>(firing - summary.load.begin() - *life.spawnFrame);
        lines << tr("First shot after %1 s.").arg(frames / framesPerSecond, 0, 'f', 1);
    } else {
        lines << (document_.banks().type(selection_.type())->numguns > 0 ? tr("It has guns, but never fires on screen.")
                                                                         : tr("It has no guns."));
    }
    if (!summary.faults.empty()) {
        lines << tr("The game would fault on it (%1). Problems says more once it is in a level.")
                     .arg(toQString(faultName(summary.faults.front().code)));
    }
    return lines.join(u'\n');
}

} // namespace raptor
