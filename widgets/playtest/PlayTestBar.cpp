#include "widgets/playtest/PlayTestBar.h"

#include "widgets/kit/Layouts.h"
#include "widgets/playtest/TestSettings.h"

namespace raptor {

PlayTestBar::PlayTestBar(Session& session, QWidget* owner, std::function<int()> focusRow)
    : session_(session), instructions_(plainLabel()) {
    Actions& actions = session.services.actions;
    instructions_->setWordWrap(true);
    setLayout(row({headingLabel(tr("The game is running.")),
                   {instructions_, 1},
                   actionButton(actions[Command::StopTest], Qt::ToolButtonTextBesideIcon)},
                  gap, 2 * gap));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Highlight);
    hide();

    const auto hasLevel = [this] { return session_.selection.level() != nullptr; };
    actions.bind(Command::TestInGame, owner, [this] { request({}); }, hasLevel);
    actions.bind(
        Command::TestFromRow, owner,
        [this, row = std::move(focusRow)] { request({.startRow = std::min(row(), lastHeadRow)}); }, hasLevel);
    actions.bind(Command::WatchInGame, owner, [this] { request({.isWatching = true}); }, hasLevel);
    actions.bind(Command::StopTest, owner, [this] { run_->stop(); }, [this] { return run_ && run_->isRunning(); });
    actions.bind(Command::TestSettings, owner, [this] { editTestSettings(session_, window()); });
}

void PlayTestBar::request(PlayTest test) {
    test.map = parseMapName(session_.selection.map()).value();
    test.difficulty = session_.selection.difficulty();
    if (const std::optional<std::string> reason = whyNotStartable(session_.project(), test)) {
        session_.services.prompter.inform(tr("This level cannot be tested in the game"), toQString(*reason));
        return;
    }
    const TestSettings settings = TestSettings::read(session_.services.settings, session_.store.game().folder);
    if (settings.profiles[settings.chosen].program.isEmpty()) {
        editTestSettings(session_, window(), [this, test] { start(test); });
    } else {
        start(test);
    }
}

void PlayTestBar::start(PlayTest test) {
    // The earlier test goes first, since both may want the same pilot slot.
    run_.reset();
    try {
        const TestSettings settings = TestSettings::read(session_.services.settings, session_.store.game().folder);
        test.difficulty = session_.selection.difficulty();
        test.loadout.invulnerable = settings.isInvulnerable;
        auto staged = std::make_unique<StagedGame>(session_.store.game(), session_.document.committed(),
                                                   settings.profiles[settings.chosen], test);
        run_ = std::make_unique<GameRun>(
            std::move(staged), [this](const GameOutcome& outcome) { finish(outcome); },
            [this](const QString& text) { instructions_->setText(text); });
        clock_.start();
        show();
        emit started();
    } catch (const Error& error) {
        finish({QString::fromUtf8(error.what()), {}});
    }
    session_.services.actions.refresh();
}

void PlayTestBar::finish(const GameOutcome& outcome) {
    hide();
    session_.services.actions.refresh();
    if (outcome.problem.isEmpty()) {
        // DOSBox ends without an error even if the game in it failed to start.
        session_.services.actions.announce(clock_.hasExpired(3000)
                                               ? tr("The test is over.")
                                               : tr("The game ended at once. Check Test ▸ Test Settings."));
        return;
    }
    const Question question{
        tr("The test went wrong"), outcome.problem, {tr("Test Settings…"), tr("Close")}, outcome.output};
    if (session_.services.prompter.ask(question) == 0) {
        session_.services.actions[Command::TestSettings]->trigger();
    }
}

} // namespace raptor
