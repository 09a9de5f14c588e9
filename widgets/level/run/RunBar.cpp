#include "widgets/level/run/RunBar.h"

#include "widgets/commands/CommandControls.h"
#include "widgets/document/Wording.h"
#include "widgets/shared/playback/RunWording.h"

namespace raptor {

RunBar::RunBar(const Selection& selection, Runs& runs, LevelFlight& flight, Actions& actions, QWidget* owner)
    : selection_(selection), runs_(runs), flight_(flight) {
    using enum Command;
    setAccessibleName(tr("Last run"));
    setLayout(row({{totals_, 1},
                   actionButton(actions[PlayAgain], Qt::ToolButtonTextBesideIcon),
                   actionButton(actions[TakeOver]),
                   actionButton(actions[ReplayRun]),
                   menuButton("save", tr("Save the run"), menuOf(actions, {SaveRun, SaveRecording}, this)),
                   actionButton(actions[ForgetRun])},
                  0, 2));
    setContentsMargins(gap + 2, 1, gap, 1);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    hide();

    const auto toggleReplay = [this, &flight] {
        flight.setReplaying(!flight.isReplaying());
        emit previewWanted();
    };
    actions.bind(
        ReplayRun, owner, toggleReplay, [&flight] { return flight.run() != nullptr; },
        [&flight] { return flight.isReplaying(); });
    actions.bind(
        TakeOver, owner,
        [this, &runs] { runs.play({.frame = flight_.frame(), .earlier = *runs.of(selection_.map())}); },
        [this] { return flight_.isReplaying() && runs_.of(selection_.map()); });
    connect(&flight, &FlightPlayer::timelineChanged, this, [this, &actions] {
        if (flight_.run() || !isHidden()) {
            showRun();
            actions.refresh();
        }
    });
}

void RunBar::showRun() {
    const Timeline* run = flight_.run();
    setVisible(run != nullptr);
    if (run) {
        const FlightOptions& options = run->mission().options();
        totals_->setText(QStringList{difficultyTitle(options.difficulty, options.secrets),
                                     runOutcomeText(run->report()), runTotalsText(run->report())}
                             .join(" · "));
    }
}

} // namespace raptor
