#include "widgets/playtest/PlayTestBar.h"

#include "core/playtest/Programs.h"
#include "widgets/kit/Layouts.h"
#include "widgets/playtest/TestSettings.h"
#include "widgets/shared/playback/PlaySettings.h"

#include <QCoreApplication>
#include <QDesktopServices>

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
    const auto startRow = [pointed = std::move(focusRow)] { return std::min(pointed(), lastHeadRow); };
    actions.bind(Command::TestFromRow, owner, [this, startRow] { request({.startRow = startRow()}); }, hasLevel);
    actions.bind(
        Command::WatchInGame, owner, [this, startRow] { request({.startRow = startRow(), .isWatching = true}); },
        hasLevel);
    actions.bind(Command::StopTest, owner, [this] { run_->stop(); }, [this] { return run_ && run_->isRunning(); });
    actions.bind(Command::TestSettings, owner, [this] { editTestSettings(session_, window()); });
}

void PlayTestBar::request(PlayTest test) {
    test.map = parseMapName(session_.selection.map()).value();
    test.difficulty = session_.selection.difficulty();
    test.hasSecrets = session_.selection.hasSecrets();
    test.loadout = PlaySettings::read(session_.services.settings)
                       .loadoutFor(session_.project(), session_.selection.map(), test.difficulty);
    if (const std::optional<std::string> reason = whyNotStartable(session_.project(), test)) {
        session_.services.prompter.inform(tr("This level cannot be tested in the game"), toQString(*reason));
        return;
    }
    const TestSettings settings = TestSettings::read(session_.services.settings);
    settings.profiles[settings.chosen].program.isEmpty() ? offerProgramFor(test) : start(test);
}

void PlayTestBar::offerProgramFor(const PlayTest& test) {
    const ProgramOffer offer = offerProgram(session_.store.game().folder, test.map);
    QStringList answers = offer.profile ? QStringList(tr("Start")) : QStringList();
    for (const ProgramSource& source : offer.sources) {
        answers << tr("Get %1").arg(source.name);
    }
    const qsizetype offered = answers.size();
    const int answer = session_.services.prompter.ask({.title = tr("Test in Game"),
                                                       .text = offer.text,
                                                       .answers = answers << tr("Choose a Program…") << tr("Cancel"),
                                                       .isOffer = true});
    if (answer == offered) {
        editTestSettings(session_, window(), [this, test] { start(test); });
    } else if (answer < offered && offer.profile) {
        TestSettings settings = TestSettings::read(session_.services.settings);
        settings.chosen = static_cast<int>(offer.profile->launcher);
        settings.profiles.at(settings.chosen).program = offer.profile->program;
        settings.write(session_.services.settings);
        start(test);
    } else if (answer < offered) {
        QDesktopServices::openUrl(offer.sources.at(answer).page);
    }
}

void PlayTestBar::start(const PlayTest& test) {
    // The earlier test goes first, since both may want the same pilot slot.
    run_.reset();
    hide();
    try {
        const TestSettings settings = TestSettings::read(session_.services.settings);
        auto staged = std::make_unique<StagedGame>(session_.store.game(), session_.document.committed(),
                                                   settings.profiles[settings.chosen], test,
                                                   QCoreApplication::applicationFilePath());
        if (staged->errors().empty() || session_.services.prompter.ask({.title = tr("This level has errors"),
                                                                        .text = staged->warning(),
                                                                        .answers = {tr("Test Anyway"), tr("Cancel")},
                                                                        .isRisky = true}) == 0) {
            run_ = std::make_unique<GameRun>(
                std::move(staged), [this](const GameOutcome& outcome) { finish(outcome); },
                [this](const QString& text) { instructions_->setText(text); });
            show();
            emit started();
        }
    } catch (const Error& error) {
        finish({.problem = QString::fromUtf8(error.what())});
    }
    session_.services.actions.refresh();
}

void PlayTestBar::finish(const GameOutcome& outcome) {
    Actions& actions = session_.services.actions;
    hide();
    actions.refresh();
    if (outcome.problem.isEmpty()) {
        actions.announce(outcome.summary);
        return;
    }
    const bool hasErrors = !outcome.errors.empty();
    const Question question{hasErrors ? tr("The game has ended") : tr("The test went wrong"),
                            outcome.problem,
                            {hasErrors ? tr("Show the Problems") : tr("Test Settings…"), tr("Close")},
                            outcome.output};
    if (session_.services.prompter.ask(question) == 0 && !(hasErrors && actions.isOn(Command::Problems))) {
        actions[hasErrors ? Command::Problems : Command::TestSettings]->trigger();
    }
}

} // namespace raptor
