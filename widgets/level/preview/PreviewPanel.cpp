#include "widgets/level/preview/PreviewPanel.h"

#include "widgets/commands/CommandControls.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Icons.h"

namespace raptor {
namespace {

/// In quarters.
constexpr auto speeds = std::to_array<Choice>({{1, "¼×"}, {2, "½×"}, {4, "1×"}, {8, "2×"}, {16, "4×"}, {32, "8×"}});

} // namespace

PreviewPanel::PreviewPanel(Selection& selection, Actions& actions, LevelFlight& flight, QWidget* owner)
    : selection_(selection), actions_(actions), flight_(flight), view_(new FlightView(flight)),
      seekBar_(named(new SeekBar, tr("Moment in the level"))) {
    view_->setAccessibleName(tr("Preview"));
    view_->setEmptyText(tr("There is no level to fly."));
    seekBar_->setPageStep(qRound(5 * framesPerSecond));
    auto* speed = named(new ChoiceBox(speeds), tr("Speed"));
    speed->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 3 + 30);
    speed->showValue(4);
    QToolBar* bar =
        toolBar(actions, {Command::StepBack, Command::PlayPreview, Command::StepForward, Command::LoopPreview});

    addSpacer(bar);
    bar->addActions({actions[Command::PreviewMusic], actions[Command::WhatIf], actions[Command::ResetWhatIf],
                     actions[Command::LargePreview]});
    setLayout(column({{view_, 1}, seekBar_, bar, row({{readout_, 1}, speed}, gap)}, 0, 0));
    setContextMenu(seekBar_, actions, {Command::LoopStart, Command::LoopEnd, Command::LoopPreview});

    connect(speed, &ChoiceBox::edited, this, [this](int quarters) { flight_.setSpeed(quarters / 4.0); });
    connect(seekBar_, &SeekBar::sought, &flight, &FlightPlayer::seek);
    connect(&flight, &FlightPlayer::frameChanged, this, &PreviewPanel::showFrame);
    connect(&flight, &FlightPlayer::timelineChanged, this, &PreviewPanel::showTimeline);
    connect(&flight, &FlightPlayer::transportChanged, this, [this, wasPlaying = false]() mutable {
        // A new icon, even the same one, has the whole panel laid out and drawn again.
        if (std::exchange(wasPlaying, flight_.isPlaying()) != flight_.isPlaying()) {
            actions_[Command::PlayPreview]->setIcon(themedIcon(wasPlaying ? "pause" : "play"));
        }
    });
    connect(&selection, &Selection::actorsChanged, this, [this] { view_->setMarked(selection_.actors()); });
    connect(&selection, &Selection::mapChanged, this, [this] { loopRange_ = {1, lastFlightFrame}; });
    connect(view_, &FlightView::pressed, this, &PreviewPanel::press);
    connect(view_, &FlightView::dragged, this, [this](Pixel point) {
        if (shipGrip_) {
            flight_.movePlayer(point + *shipGrip_);
        }
    });
    bindCommands(owner);
    actions[Command::PlayPreview]->setIcon(themedIcon("play"));
}

void PreviewPanel::bindCommands(QWidget* owner) {
    const auto bind = [this, owner](Command command, const std::function<void()>& run,
                                    Actions::Condition checked = {}) {
        const auto showAndRun = [this, run] {
            emit wanted();
            run();
        };
        actions_.bind(command, owner, showAndRun, [this] { return selection_.level() != nullptr; }, std::move(checked));
    };
    bind(Command::PlayPreview, [this] {
        if (flight_.isReplaying() && !flight_.isPlaying() && flight_.frame() == flight_.lastFrame()) {
            flight_.seek(flight_.run()->report().startFrame);
        }
        flight_.setPlaying(!flight_.isPlaying());
    });
    bind(Command::StepBack, [this] { step(-1); });
    bind(Command::StepForward, [this] { step(1); });
    bind(
        Command::LoopPreview, [this] { flight_.setLoop(flight_.loop() ? std::nullopt : std::optional(loopRange_)); },
        [this] { return flight_.loop().has_value(); });
    bind(Command::LoopStart, [this] { setLoopEdge(&FrameRange::first); });
    bind(Command::LoopEnd, [this] { setLoopEdge(&FrameRange::last); });
    bind(Command::PreviewMusic, [this] { flight_.followWithMusic(); });
    const auto toggleWhatIf = [this] {
        isWhatIf_ = !isWhatIf_;
        view_->setCursor(isWhatIf_ ? Qt::CrossCursor : Qt::ArrowCursor);
        if (isWhatIf_) {
            flight_.setReplaying(false);
            actions_.announce(
                tr("What-if: drag the ship, or click an enemy or a tile to destroy it. The level is not changed."));
        } else {
            flight_.forgetWhatIfs();
        }
    };
    bind(Command::WhatIf, toggleWhatIf, [this] { return isWhatIf_; });
    actions_.bind(Command::ResetWhatIf, owner, [this] { flight_.forgetWhatIfs(); }, [this] { return isWhatIf_; });
}

void PreviewPanel::playFromRow(int row) {
    emit wanted();
    // From when the row's groups spawn, just before the row itself comes on screen.
    flight_.goTo(frameOfTriggerRow(row));
    flight_.setPlaying(true);
}

void PreviewPanel::step(int frames) {
    flight_.setPlaying(false);
    flight_.seek(std::min(flight_.frame() + frames, flight_.lastFrame()));
}

void PreviewPanel::setLoopEdge(int FrameRange::* edge) {
    loopRange_.*edge = flight_.frame();
    if (loopRange_.first >= loopRange_.last) {
        loopRange_ = {1, lastFlightFrame};
        loopRange_.*edge = flight_.frame();
    }
    flight_.setLoop(loopRange_);
}

void PreviewPanel::press(Pixel point, Qt::KeyboardModifiers modifiers) {
    const Flight& flight = *flight_.flight();
    const Enemy* enemy = flight.enemyAt(point);
    const std::optional<ActorId> actor =
        enemy ? std::optional(flight.mission().actors()[enemy->actor()].actor.id) : std::nullopt;
    shipGrip_.reset();
    if (!isWhatIf_ || flight_.isReplaying()) {
        ActorIds actors = modifiers.testFlag(Qt::ShiftModifier) ? selection_.actors() : ActorIds();
        if (actor && selection_.level() && selection_.level()->findActor(*actor)) {
            actors.insert(*actor);
            selection_.show({.actors = actors});
        }
        selection_.setActors(actors);
        return;
    }
    const Pixel grip = flight.player() - point;
    if (std::max(std::abs(grip.x), std::abs(grip.y)) <= playerSize / 2) {
        shipGrip_ = grip;
    } else if (actor) {
        flight_.destroyActor(*actor);
    } else if (const std::optional<CellPos> cell = flight.cellAt(point); cell && flight.ground().isIntact(*cell)) {
        flight_.destroyCell(*cell);
        actions_.announce(tr("The tile blows up now, and leaves its wreck half a second later."));
    }
}

void PreviewPanel::showFrame() {
    seekBar_->showPosition(flight_.frame());
    const std::optional<FrameRange>& loop = flight_.loop();
    seekBar_->setSpan(loop ? std::optional(std::pair(loop->first, loop->last)) : std::nullopt);
    readout_->setText(describeFrame(), true);
}

void PreviewPanel::showTimeline() {
    std::vector<int> alerts;
    if (const Timeline* timeline = flight_.timeline()) {
        for (const Fault& fault : timeline->summary().faults) {
            if (fault.code < FaultCode::WreckOverrun) {
                alerts.push_back(fault.frame);
            }
        }
    }
    if (flight_.isReplaying()) {
        std::ranges::transform(flight_.run()->report().hits, std::back_inserter(alerts), &RunReport::Hit::frame);
    }
    const QSignalBlocker quiet(seekBar_);
    seekBar_->setRange(flight_.isReplaying() ? std::max(1, flight_.run()->report().startFrame) : 1,
                       flight_.lastFrame());
    seekBar_->setAlerts(std::move(alerts));
}

QString PreviewPanel::describeFrame() const {
    const Flight* flight = flight_.flight();
    if (!flight) {
        return {};
    }
    const QString time = tr("%1 (%2)").arg(clockText(flight_.frame() / framesPerSecond)).arg(flight_.frame());
    switch (flight->outcome()) {
    case Outcome::Complete: return tr("%1 · the level is won").arg(time);
    case Outcome::Died: return tr("%1 · shot down").arg(time);
    case Outcome::EnemiesRemain: return tr("%1 · enemies wait to be shot").arg(time);
    case Outcome::SpawnStall:
    case Outcome::NeverEnds: return tr("%1 · the level never ends").arg(time);
    default:
        return tr("%1 · %2 · %3")
            .arg(time, counted(countOf(flight->enemies()), tr("%1 enemy"), tr("%1 enemies")),
                 counted(countOf(flight->shots()), tr("%1 shot"), tr("%1 shots")));
    }
}

} // namespace raptor
