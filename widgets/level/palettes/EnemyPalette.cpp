#include "widgets/level/palettes/EnemyPalette.h"

#include "core/files/Files.h"
#include "widgets/document/TypeProfiles.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/level/palettes/EncounterChooser.h"
#include "widgets/shared/GameBoxes.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QStackedWidget>
#include <QToolButton>

namespace raptor {

EnemyPalette::EnemyPalette(const MapContext& context, const QString& stampFolder, QWidget* parent)
    : QWidget(parent), context_(context), search_(searchBox(tr("Search enemies"))),
      filter_(named(new ChoiceBox, tr("Which enemies to show"))) {
    for (const QString& name : {tr("All"), tr("Air"), tr("Ground"), tr("Water"), tr("Pickups"), tr("Bosses")}) {
        filter_->addChoice(filter_->count(), name);
    }
    const auto filter = [this](TypeRef type) { return passes(type); };
    auto* types = new TypeChooser(context, filter);
    auto* encounters = new EncounterChooser(context, stampFolder, filter);
    auto* pages = new QStackedWidget;
    pages->addWidget(wrap(column({{types, 1}, makePlacement()}, 0, 0)));
    pages->addWidget(encounters);
    QBoxLayout* head = row({}, 0, 2);
    for (const QString& name : {tr("Types"), tr("Encounters")}) {
        auto* button = new QToolButton;
        button->setText(name);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(head->count() == 0);
        connect(button, &QToolButton::clicked, pages, [pages, page = head->count()] { pages->setCurrentIndex(page); });
        head->addWidget(button);
    }
    head->addStretch();
    head->addWidget(actionButton(context.actions[Command::Populate], Qt::ToolButtonTextBesideIcon));
    auto* bank = named(new ChoiceBox, tr("Enemy bank"));
    setLayout(column({column({head, row({{search_, 1}, bank, filter_}, 0, 4)}, 4, 4), {pages, 1}}, 0, 0));

    const auto refilter = [types, encounters] {
        types->refilter();
        encounters->refilter();
    };
    const auto showBank = [this, bank] {
        listBanks(*bank, context_.document.banks(), &Bank::typeCount);
        bank->showValue(context_.selection.type().bank);
        bank->setVisible(bank->count() > 1);
    };
    connect(search_, &QLineEdit::textChanged, this, refilter);
    connect(filter_, &ChoiceBox::edited, this, refilter);
    connect(bank, &ChoiceBox::edited, this, [this](int number) { context_.selection.setType({number, 0}); });
    connect(&context.selection, &Selection::typeChanged, this, showBank);
    connect(&context.document, &Document::changed, this, [showBank](const Change& change) {
        if (change.types) {
            showBank();
        }
    });
    showBank();
}

QWidget* EnemyPalette::makePlacement() {
    constexpr int alone = -1;
    Selection& selection = context_.selection;
    ChoiceBox* gate = gateBox();
    gate->setAccessibleName(tr("Gate of new actors"));
    gate->insertItem(0, themedIcon("layers"), tr("Graded"), gradedGates);
    gate->setToolTip(gate->toolTip() + tr(" Graded makes the core Easy, the wings Medium and the tail Hard."));
    auto* shape = named(new ChoiceBox, tr("Formation"));
    for (const QString& name : {tr("Alone"), tr("Line"), tr("Column"), tr("V"), tr("Diagonal /"), tr("Diagonal \\")}) {
        shape->addChoice(alone + shape->count(), name);
    }
    auto* count = named(new QSpinBox, tr("Enemies in the formation"));
    auto* spacing = named(new QSpinBox, tr("Cells from one enemy to the next"));
    count->setRange(2, Formation::maxCount);
    count->setValue(Formation().count);
    count->setPrefix(tr("× "));
    count->setEnabled(false);
    spacing->setRange(1, mapColumns - 1);
    spacing->setPrefix(tr("↔ "));

    const auto takeFormation = [=, &selection] {
        const bool isAlone = shape->value() == alone;
        count->setEnabled(!isAlone);
        selection.setEncounter({});
        selection.setFormation({isAlone ? FormationShape::Line : static_cast<FormationShape>(shape->value()),
                                isAlone ? 1 : count->value(), spacing->value()});
        selection.setTool(ToolId::PlaceActor);
    };
    connect(shape, &ChoiceBox::edited, this, takeFormation);
    connect(count, &QSpinBox::valueChanged, this, takeFormation);
    connect(spacing, &QSpinBox::valueChanged, this, takeFormation);
    connect(gate, &ChoiceBox::edited, &selection, &Selection::setGate);
    connect(&selection, &Selection::placementChanged, gate, [gate, &selection] { gate->showValue(selection.gate()); });
    gate->showValue(selection.gate());
    return wrap(
        column({row({{shape, 1}, count, spacing}, 0, 4), row({{gate, 1},
                                                              actionButton(context_.actions[Command::StaggeredStreams]),
                                                              actionButton(context_.actions[Command::MirroredTwins])},
                                                             0, 4)},
               4, 4));
}

bool EnemyPalette::passes(TypeRef type) const {
    const TypeProfile* profile = context_.document.profiles().find(type);
    if (!profile) {
        return false;
    }
    // In the order of the filter's choices.
    const std::array isOfKind{true,
                              profile->realm == Realm::Air,
                              profile->realm == Realm::Ground,
                              profile->realm == Realm::Water,
                              profile->drop.has_value(),
                              profile->isBoss};
    const Label& label = context_.document.project().label(type);
    const QString text = toQString(profile->searchWords + ' ' + label.name + ' ' + label.note);
    return isOfKind.at(filter_->value()) &&
           std::ranges::all_of(search_->text().split(u' ', Qt::SkipEmptyParts), [&](const QString& word) {
               return word.toInt() != 0 || word == u'0' ? word.toInt() == type.type
                                                        : text.contains(word, Qt::CaseInsensitive);
           });
}

} // namespace raptor
