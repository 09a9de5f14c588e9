#include "widgets/play/PlayHost.h"

#include "core/sim/MissingForPlay.h"
#include "core/sim/Timeline.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/play/PlaySettingsDialog.h"
#include "widgets/play/RunFiles.h"
#include "widgets/shared/playback/RunWording.h"

#include <QDir>

namespace raptor {

PlayHost::PlayHost(Session& session, AudioPlayer& audio, QWidget* owner)
    : QObject(owner), session_(session), audio_(audio), owner_(owner) {
    Actions& actions = session.services.actions;
    const auto hasLevel = [this] { return session_.selection.level() != nullptr; };
    const auto lastRun = [this] { return session_.runs.of(session_.selection.map()); };
    actions.bind(Command::Play, owner, [this] { play({}); }, hasLevel);
    actions.bind(Command::PlayFromStart, owner, [this] { play({}); }, hasLevel);
    actions.bind(
        Command::PlayAgain, owner, [this, lastRun] { play({.frame = lastRun()->script.start}); },
        [hasLevel, lastRun] { return hasLevel() && lastRun(); });
    actions.bind(Command::PlaySettings, owner, [this] { editSettings(); });
    bindRunFileCommands(session, owner);
    connect(&session.runs, &Runs::playWanted, this, &PlayHost::play);
    connect(&session.runs, &Runs::changed, &actions, &Actions::refresh);
}

PlayHost::~PlayHost() {
    delete view_;
}

void PlayHost::play(const PlayRequest& request) {
    // A drag may be under way.
    session_.document.interrupt();
    request_ = request;
    if (!view_) {
        hasKeptRun_ = false;
        earlierFocus_ = owner_->window()->focusWidget();
        view_ = new PlayView(session_.selection, session_.services.settings, owner_->window());
        // Queued, because both take away the run or the view that is handling the key.
        connect(view_, &PlayView::leaveWanted, this, &PlayHost::leave, Qt::QueuedConnection);
        connect(
            view_, &PlayView::retryWanted, this,
            [this] {
                if (view_) {
                    keepRun();
                    start();
                }
            },
            Qt::QueuedConnection);
        connect(view_, &PlayView::settingsWanted, this, &PlayHost::editSettings);
    }
    if (request.earlier) {
        session_.selection.setDifficulty(request.earlier->options.difficulty, request.earlier->options.secrets);
    }
    start();
}

void PlayHost::start() {
    const Selection& selection = session_.selection;
    const std::optional<FlownRun>& earlier = request_.earlier;
    if (earlier &&
        (earlier->options.difficulty != selection.difficulty() || earlier->options.secrets != selection.hasSecrets())) {
        // Its keys mean nothing on another difficulty.
        request_ = {.frame = request_.frame};
    }
    Run run = load();
    const QString heading = title(run);
    view_->start(std::make_unique<LiveRun>(std::move(run), selection.map(),
                                           request_.pilot.isEmpty() ? std::nullopt : std::optional(earlier->script),
                                           audio_),
                 heading, request_.pilot, warning());
}

Run PlayHost::load() const {
    const Project& project = session_.document.committed();
    const Selection& selection = session_.selection;
    const FlightOptions options{.difficulty = selection.difficulty(),
                                .secrets = selection.hasSecrets(),
                                .engine = engineFor(session_.problems.target(), selection.map())};
    if (request_.earlier) {
        InputScript script = request_.earlier->script;
        script.frames.truncate(request_.frame - script.start);
        return Run(Flight(project, selection.map(), request_.earlier->options), script);
    }
    const Loadout loadout =
        PlaySettings::read(session_.services.settings).loadoutFor(project, selection.map(), options.difficulty);
    return request_.opponent ? testRun(project, request_.opponent->first, request_.opponent->second, loadout, options)
                             : Run(Flight(project, selection.map(), options), {loadout, request_.frame});
}

QString PlayHost::title(const Run& run) const {
    QStringList parts{request_.opponent ? typeName(session_.banks(), request_.opponent->first)
                                        : mapTitle(session_.project(), session_.selection.map())};
    if (run.script().loadout.invulnerable) {
        parts << tr("invulnerable");
    }
    return parts.join(" · ");
}

QString PlayHost::warning() const {
    const Notes missing = missingForPlay(session_.document.committed(), parseMapName(session_.selection.map()));
    if (missing.empty()) {
        return {};
    }
    QStringList families = toQStrings(missing);
    for (QString& family : families) {
        constexpr int longest = 70;
        family = family.size() > longest ? family.left(family.lastIndexOf(u',', longest)) + u'…' : family;
    }
    const QString folder = session_.store.game().folder;
    const QString cure = QFileInfo(folder) == QFileInfo(session_.services.demoFolder())
                             ? tr(" For today's demo game, rename the folder %1 and open the demo again.")
                                   .arg(QDir::toNativeSeparators(folder))
                             : QString();
    return tr("This game lacks things that play needs, so they are left out. %1.%2").arg(families.join(". "), cure);
}

void PlayHost::keepRun() {
    const Run& run = view_->live().run();
    // A retry that is given up at once must not cost the attempt before it.
    const int shortest = hasKeptRun_ ? static_cast<int>(2 * framesPerSecond) : 1;
    if (!view_->live().isTheUsers() || run.script().frames.size() < shortest) {
        return;
    }
    hasKeptRun_ = true;
    if (request_.opponent) {
        const RunReport report = run.report();
        emit session_.runs.fought(tr("%1. Damage taken: %2.").arg(runOutcomeText(report)).arg(report.damage));
    } else {
        session_.runs.keep(session_.selection.map(), {run.script(), run.flight().mission().options()});
    }
}

void PlayHost::leave() {
    if (!view_) {
        return;
    }
    keepRun();
    const int row = rowReached(view_->live().run().flight());
    delete view_;
    if (earlierFocus_) {
        earlierFocus_->setFocus();
    }
    if (!request_.opponent) {
        session_.selection.show({.cells = CellSet::of(CellRect{0, row, mapColumns, 1})});
    }
}

void PlayHost::editSettings() {
    auto* dialog = new PlaySettingsDialog(session_.document, session_.selection, session_.artwork,
                                          session_.services.settings, owner_);
    if (view_) {
        const auto conditions = [this] {
            const Selection& selection = session_.selection;
            return std::tuple(selection.difficulty(), selection.hasSecrets(),
                              PlaySettings::read(session_.services.settings)
                                  .loadoutFor(session_.project(), selection.map(), selection.difficulty()));
        };
        // Another key or shape of the picture must not cost the run.
        connect(dialog, &QDialog::accepted, view_, [this, conditions, before = conditions()] {
            view_->takeSettings();
            if (conditions() != before) {
                emit view_->retryWanted();
            }
        });
    }
    openDialog(dialog);
}

} // namespace raptor
