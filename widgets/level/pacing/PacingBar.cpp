#include "widgets/level/pacing/PacingBar.h"

#include "core/edit/ActorEdits.h"
#include "core/pilot/Setbacks.h"
#include "core/project/Campaign.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/level/pacing/PacingWords.h"

namespace raptor {

PacingBar::PacingBar(const Document& document, Selection& selection, RatingMonitor& ratings, Runs& runs)
    : document_(document), selection_(selection), ratings_(ratings), runs_(runs),
      obstacles_(iconButton("target", tr("Show what stopped the pilots"))),
      watch_(iconButton("film", tr("Watch the ace"))),
      ghost_(named(new ChoiceBox, tr("The level whose danger is shown dashed"))) {
    setAccessibleName(tr("How hard the level is"));
    ghost_->setFixedWidth(146);
    setLayout(row({{headline_, 1}, obstacles_, watch_, ghost_}, 0, 2));
    setContentsMargins(gap + 2, 1, 4, 1);

    connect(&ratings, &RatingMonitor::changed, this, &PacingBar::showRating);
    connect(&selection, &Selection::mapChanged, this, &PacingBar::showRating);
    connect(&selection, &Selection::difficultyChanged, this, &PacingBar::showRating);
    connect(&ratings, &RatingMonitor::originalsRead, this, &PacingBar::listGhosts);
    connect(&document, &Document::settled, this, &PacingBar::listGhosts);
    connect(watch_, &QToolButton::clicked, this, &PacingBar::watch);
    connect(obstacles_, &QToolButton::clicked, this, &PacingBar::showObstacles);
    connect(ghost_, &ChoiceBox::edited, this, [this](int index) { ratings_.setGhost(ghosts_.at(index)); });
    showRating();
    listGhosts();
}

const LevelRating* PacingBar::current() const {
    return ratings_.find({selection_.map()}, selection_.difficulty());
}

void PacingBar::showRating() {
    const LevelRating* entry = current();
    headline_->setText(selection_.level() ? pacingHeadline(ratings_, selection_.map(), selection_.difficulty())
                                          : QString(),
                       !entry || entry->isStale);
    const bool isSearched = entry && entry->win && !entry->isStale && entry->rating.loads();
    watch_->setEnabled(isSearched);
    watch_->setToolTip(isSearched && !entry->win->isWon ? tr("Watch the end of the ace's best attempt")
                                                        : tr("Watch the ace win it"));
    obstacles_->setVisible(isSearched && !entry->win->isWon);
}

bool PacingBar::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const LevelRating* entry = current();
        setToolTip(entry && entry->rating.loads() ? plainToolTip(headline_->text() + u'\n' + pacingDetails(*entry))
                                                  : QString());
    }
    return QWidget::event(event);
}

void PacingBar::listGhosts() {
    std::vector<std::optional<LevelVersion>> ghosts{std::nullopt};
    for (const bool isOriginal : {true, false}) {
        for (const MapEntry& map : isOriginal ? ratings_.originalMaps() : listMaps(document_.committed())) {
            ghosts.emplace_back(LevelVersion{map.name, isOriginal});
        }
    }
    if (ghosts == ghosts_ && labels_ == document_.project().labels()) {
        return;
    }
    const std::optional<LevelVersion> chosen =
        hasIndex(ghosts_, ghost_->value()) ? ghosts_[ghost_->value()] : std::nullopt;
    ghosts_ = std::move(ghosts);
    labels_ = document_.project().labels();
    ghost_->clear();
    for (const std::optional<LevelVersion>& ghost : ghosts_) {
        const QString form = ghost && ghost->isOriginal ? tr("Against %1, original") : tr("Against %1, as it is now");
        ghost_->addChoice(
            ghost_->count(),
            ghost ? form.arg(mapTitle(ghost->isOriginal ? ratings_.originals() : document_.project(), ghost->map))
                  : tr("Against the original"));
        if (ghost == chosen) {
            ghost_->showValue(ghost_->count() - 1);
        }
    }
}

void PacingBar::watch() {
    constexpr int lastMoments = static_cast<int>(12 * framesPerSecond);
    const WinSearch& win = *current()->win;
    runs_.play({.frame = win.isWon ? 0 : std::max(0, win.script.frames.size() - lastMoments),
                .earlier = FlownRun{win.script, {selection_.difficulty()}},
                .pilot = tr("the ace")});
}

void PacingBar::showObstacles() {
    const LevelRating& entry = *current();
    const Setbacks setbacks(entry.win->losses);
    Place place;
    if (setbacks.fault) {
        place.actors = actorsNumbered(entry, setbacks.fault->actors);
    } else if (!setbacks.survivors.empty()) {
        place.actors = actorsNumbered(entry, setbacks.survivors);
    } else if (!setbacks.deaths.empty()) {
        place.actors = actorsNumbered(entry, numbersOf(setbacks.deaths.front().culprits));
        place.cells = CellSet::of(CellRect{0, setbacks.deaths.front().row, mapColumns, 1});
    }
    place.actors = existingActors(*selection_.level(), place.actors);
    selection_.show(place);
}

} // namespace raptor
