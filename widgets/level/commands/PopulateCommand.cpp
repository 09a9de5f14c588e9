#include "core/encounters/Populate.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Layouts.h"
#include "widgets/level/commands/LevelCommands.h"
#include "widgets/level/commands/ProposalDialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace raptor {
namespace {

QString describePopulation(const Population& population) {
    if (population.added.empty()) {
        return QObject::tr("Nothing to add: these rows have no room, or are as dangerous as that already.");
    }
    QStringList lines{QObject::tr("Adds %1.").arg(actorCountText(countOf(population.added)))};
    for (const DangerReached& reached : population.dangers) {
        lines << QObject::tr("%1: danger %2, the model's %3")
                     .arg(difficultyTitle(reached.difficulty))
                     .arg(qRound(reached.danger))
                     .arg(qRound(reached.model));
    }
    return lines.join(u'\n');
}

ProposalDialog::Job populateJob(int topRow, int bottomRow, Challenge challenge) {
    return [=](const ProposalDialog::Request& request) -> std::optional<ProposalDialog::Proposal> {
        const std::optional<Population> population = populate(
            request.project, request.map, {request.model, topRow, bottomRow, request.seed, challenge, request.progress},
            {0, &request.isCancelled});
        if (!population) {
            return std::nullopt;
        }
        const std::function<void(Level&)> edit = [population](Level& level) { level = population->level; };
        return ProposalDialog::Proposal{population->added.empty() ? nullptr : edit, describePopulation(*population)};
    };
}

/// The wave before, which the player has just flown, or else the one after.
std::string likelyModel(const Project& project, const std::string& map) {
    const std::vector<MapEntry> maps = listMaps(project);
    const auto current = std::ranges::find(maps, map, &MapEntry::name);
    return current != maps.begin() ? std::prev(current)->name : maps.size() > 1 ? maps[1].name : map;
}

void openPopulate(Session& session, MapCanvas& canvas, QWidget* owner) {
    Selection& selection = session.selection;
    auto* dialog = new ProposalDialog(session.document, selection, canvas, owner, QObject::tr("Populate"),
                                      likelyModel(session.project(), selection.map()));
    const CellRect rows = (selection.cells().isEmpty() ? CellSet::all() : selection.cells()).bounds();
    const auto rowBox = [dialog](const QString& name, int value) {
        auto* box = named(new QSpinBox, name);
        box->setRange(0, mapRows - 1);
        box->setValue(value);
        box->setKeyboardTracking(false);
        QObject::connect(box, &QSpinBox::valueChanged, dialog, &ProposalDialog::propose);
        return box;
    };
    QSpinBox* first = rowBox(QObject::tr("First row"), rows.bottomRight().row);
    QSpinBox* last = rowBox(QObject::tr("Last row"), rows.row);
    auto* challenge = named(new ChoiceBox, QObject::tr("Challenge"));
    challenge->addItem(QObject::tr("Easier"), static_cast<int>(Challenge::Easier));
    challenge->addItem(QObject::tr("As hard"), static_cast<int>(Challenge::Same));
    challenge->addItem(QObject::tr("Harder"), static_cast<int>(Challenge::Harder));
    challenge->showValue(static_cast<int>(Challenge::Same));
    QObject::connect(challenge, &ChoiceBox::edited, dialog, &ProposalDialog::propose);
    dialog->addRow(QObject::tr("&Challenge"), challenge);
    dialog->addRow(QObject::tr("Rows"), wrap(row({{first, 1}, plainLabel(QObject::tr("up to")), {last, 1}})));
    dialog->start([=] {
        return populateJob(std::min(first->value(), last->value()), std::max(first->value(), last->value()),
                           static_cast<Challenge>(challenge->value()));
    });
}

} // namespace

void bindPopulate(Session& session, MapCanvas& canvas, QWidget* owner) {
    session.services.actions.bind(
        Command::Populate, owner, [&session, &canvas, owner] { openPopulate(session, canvas, owner); },
        [&session] { return session.selection.level() != nullptr; });
}

} // namespace raptor
