#include "widgets/problems/ProblemsPanel.h"

#include "core/edit/CellSet.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"

#include <QComboBox>
#include <QSettings>

namespace raptor {
namespace {

const QString listsProblemsSetting = QStringLiteral("listsProblems");

Place placeInLevel(const Problem& problem, const Project& checked, const Project& now) {
    Place place{.map = std::string(now.item(problem.item)->name()), .type = problem.type};
    const Level* level = now.level(problem.item);
    const std::vector<Actor> actors =
        checked.level(problem.item) ? checked.level(problem.item)->actors() : std::vector<Actor>();
    for (const int number : problem.actors) {
        if (level && hasIndex(actors, number) && level->findActor(actors[number].id)) {
            place.actors.insert(actors[number].id);
        }
    }
    if (problem.row) {
        const CellPos cell = clampToMap({problem.column.value_or(0), *problem.row});
        place.cells = CellSet::of(CellRect{cell.column, cell.row, problem.column ? 1 : mapColumns, 1});
    }
    // The preview's ship stands still, so it would not show what takes a player.
    if (problem.frame && !problem.difficulties.empty() && !problem.script) {
        place.moment = Moment{*problem.frame, problem.difficulties.back(), problem.needsSecrets};
    }
    return place;
}

} // namespace

QString summariseProblems(const ProblemMonitor& problems) {
    QStringList parts;
    if (const int errors = problems.count(Severity::Error); errors > 0) {
        parts << counted(errors, ProblemsPanel::tr("%1 error"), ProblemsPanel::tr("%1 errors"));
    }
    if (const int warnings = problems.count(Severity::Warning); warnings > 0) {
        parts << counted(warnings, ProblemsPanel::tr("%1 warning"), ProblemsPanel::tr("%1 warnings"));
    }
    if (const int notes = problems.count(Severity::DesignNote); notes > 0) {
        parts << counted(notes, ProblemsPanel::tr("%1 design note"), ProblemsPanel::tr("%1 design notes"));
    }
    return parts.isEmpty() ? ProblemsPanel::tr("No problems") : parts.join(", ");
}

ProblemsPanel::ProblemsPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), fix_(iconButton("wrench", tr("Apply the fix"))),
      watch_(iconButton("film", tr("Watch It Happen"))) {
    auto* target = named(new ChoiceBox, tr("The engines that this game must run on"));
    target->addChoice(static_cast<int>(Target::Both), tr("For DOS and the port"));
    target->addChoice(static_cast<int>(Target::Dos), tr("For DOS"));
    target->addChoice(static_cast<int>(Target::Port), tr("For the port"));
    target->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    target->showValue(static_cast<int>(session.problems.target()));
    target->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    summary_->setText(tr("Checking every level…"), true);
    QBoxLayout* head = panelHead(tr("Problems"), {{summary_, 1}, watch_, fix_, thisLevel_, notes_, target});
    setLayout(column({head, {list_, 1000}, Stretch()}, 0, 0));
    // As the game was left, so that the first check does not move the map.
    list_->setHidden(!session.services.settings.value(session.gameSetting(listsProblemsSetting)).toBool());
    watch_->setText(watch_->accessibleName());
    for (QToolButton* button : {fix_, watch_}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        // Beside other panels the text gives way, or its coming would widen the window.
        button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        button->setMinimumWidth(toolIconSize.width() + 2 * gap);
        button->hide();
    }

    connect(target, &ChoiceBox::edited, this, [this](int value) { session_.setTarget(static_cast<Target>(value)); });
    connect(&session.problems, &ProblemMonitor::changed, this, &ProblemsPanel::list);
    connect(thisLevel_, &QCheckBox::toggled, this, &ProblemsPanel::list);
    connect(notes_, &QCheckBox::toggled, this, &ProblemsPanel::list);
    connect(
        &session.selection, &Selection::mapChanged, this,
        [this] {
            if (thisLevel_->isChecked()) {
                list();
            }
        },
        Qt::QueuedConnection);
    connect(watch_, &QToolButton::clicked, this, &ProblemsPanel::watch);
    connect(fix_, &QToolButton::clicked, this, &ProblemsPanel::fix);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsPanel::offerRemedies);
    connect(list_, &QTreeView::activated, this, [this] { jump(*current()); });
    connect(list_, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        const Problem problem = shown_->problems().at(index.row());
        if (index.column() == ProblemListModel::FixColumn && problem.fix) {
            fix();
        } else {
            jump(problem);
        }
    });
}

const Problem* ProblemsPanel::current() const {
    const int row = list_->currentIndex().row();
    return hasIndex(shown_->problems(), row) ? &shown_->problems()[row] : nullptr;
}

void ProblemsPanel::list() {
    const std::string chosen = current() ? current()->message : std::string();
    std::vector<Problem> problems = session_.problems.problems();
    std::erase_if(problems, [this](const Problem& problem) {
        return (problem.severity == Severity::Note && !notes_->isChecked()) ||
               (thisLevel_->isChecked() && parseMapName(problem.item) && problem.item != session_.selection.map());
    });
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    const auto chosenRow = static_cast<int>(std::ranges::find(problems, chosen, &Problem::message) - problems.begin());
    const bool hasNone = problems.empty();
    shown_->show(std::move(problems), session_.problems.checked());
    if (!current()) {
        list_->setCurrentIndex(shown_->index(chosenRow, 0));
    }
    offerRemedies();
    const int notes = session_.problems.count(Severity::Note);
    notes_->setText(notes == 0 ? tr("Notes") : tr("Notes (%1)").arg(notes));
    summary_->setText(summariseProblems(session_.problems), true);
    if (list_->isHidden() != hasNone) {
        list_->setVisible(!hasNone);
        layout()->activate();
        session_.services.settings.setValue(session_.gameSetting(listsProblemsSetting), !hasNone);
        emit emptinessChanged();
    }
}

void ProblemsPanel::offerRemedies() {
    const bool hasFix = current() && current()->fix;
    fix_->setText(hasFix ? toQString(current()->fix->label).replace(u'&', "&&") : QString());
    fix_->setToolTip(hasFix ? plainToolTip(toQString(current()->fix->label)) : QString());
    fix_->setVisible(hasFix);
    watch_->setVisible(current() && current()->script);
}

void ProblemsPanel::jump(const Problem& problem) {
    if (parseMapName(problem.item) && session_.project().item(problem.item)) {
        session_.selection.show(placeInLevel(problem, shown_->checked(), session_.project()));
    } else if (problem.itemId && session_.project().item(*problem.itemId)) {
        Place place = placeOfItem(session_.project(), *problem.itemId);
        place.field = problem.menuField;
        session_.selection.show(place);
    }
}

void ProblemsPanel::fix() {
    if (current() && current()->fix) {
        const Fix chosen = *current()->fix;
        if (session_.document.apply(toQString(chosen.label), chosen.apply)) {
            session_.services.actions.announce(tr("Done: %1").arg(toQString(chosen.label)));
        }
    }
}

void ProblemsPanel::watch() {
    constexpr int leadIn = static_cast<int>(8 * framesPerSecond);
    const Problem problem = *current();
    jump(problem);
    session_.runs.play({.frame = std::max(problem.script->start, problem.frame.value_or(0) - leadIn),
                        .earlier = FlownRun{*problem.script, flightOptionsOf(problem)},
                        .pilot = toQString(problem.code)});
}

} // namespace raptor
