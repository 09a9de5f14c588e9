#include "widgets/level/actors/ActorInspector.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/shared/GameBoxes.h"

#include <QGridLayout>

namespace raptor {

ActorInspector::ActorInspector(const Document& document, Selection& selection, const Artwork& artwork, Actions& actions,
                               QWidget* parent)
    : QWidget(parent), document_(document), selection_(selection), actions_(actions), title_(headingLabel()),
      type_(new TypeBox(document, artwork)), bank_(new ChoiceBox), gate_(gateBox()),
      column_(new NumberBox({0, mapColumns - 1})), row_(new NumberBox({0, mapRows - 1})),
      refreshing_(this, [this] { refresh(); }) {
    type_->setToolTip(tr("<b>Enemy type</b> <code>slib</code>"));
    bank_->setToolTip(tr("<b>Bank</b> <code>game</code><br>The sprite library that the type is taken from."));
    column_->setToolTip(tr("<b>Column</b> <code>x</code>"));
    row_->setToolTip(
        tr("<b>Row</b> <code>y</code><br>Play starts at row 149. A group's head can be on row 139 at most."));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(gap);
    const auto add = [grid](const QString& label, QWidget* field, int line, int place, int span = 1) {
        field->setAccessibleName(label);
        grid->addWidget(plainLabel(label), line, place * 2);
        grid->addWidget(field, line, place * 2 + 1, 1, span);
        grid->setColumnStretch(place * 2 + 1, 1);
    };
    add(tr("Type"), type_, 0, 0, 3);
    add(tr("Gate"), gate_, 1, 0);
    add(tr("Bank"), bank_, 1, 1);
    add(tr("Column"), column_, 2, 0);
    add(tr("Row"), row_, 2, 1);
    fields_ = wrap(grid);
    setLayout(column({row({{title_, 1}, actionButton(actions[Command::EditType])}), fields_}, gap + 2, 2));

    connect(type_, &ChoiceBox::edited, this, [this](int value) { write(ActorProperty::Type, value); });
    connect(bank_, &ChoiceBox::edited, this, [this](int value) { write(ActorProperty::Bank, value); });
    connect(gate_, &ChoiceBox::edited, this, [this](int value) {
        write(ActorProperty::Gate, value);
        selection_.setGate(value);
    });
    connect(column_, &NumberBox::edited, this, [this](int value) { write(ActorProperty::Column, value); });
    connect(row_, &NumberBox::edited, this, [this](int value) { write(ActorProperty::Row, value); });
    connect(&selection, &Selection::actorsChanged, &refreshing_, &Deferred::request);
    connect(&document, &Document::changed, this, [this] {
        if (!selection_.actors().empty()) {
            refreshing_.request();
        }
    });
}

void ActorInspector::refresh() {
    const Level* level = selection_.level();
    const ActorIds& actors = selection_.actors();
    const bool hasActors = level && !actors.empty();
    title_->setText(hasActors ? title() : tr("Press S and click an actor"));
    title_->setEnabled(hasActors);
    fields_->setEnabled(hasActors);
    if (!hasActors) {
        for (ChoiceBox* box : std::initializer_list<ChoiceBox*>{type_, bank_, gate_}) {
            box->showValue(-1, QStringLiteral(" "));
        }
        column_->showValue(0);
        row_->showValue(0);
        return;
    }
    const auto common = [&](ActorProperty property) { return commonValue(*level, actors, property); };
    const std::optional<int> bank = common(ActorProperty::Bank);
    type_->showType(bank.value_or(selection_.type().bank), bank ? common(ActorProperty::Type) : std::nullopt);
    listBanks(*bank_, document_.banks(), &Bank::typeCount);
    bank_->showValue(bank, bankName(bank.value_or(0)));
    const std::optional<int> gate = common(ActorProperty::Gate);
    gate_->showValue(gate, gateName(gate.value_or(0)));
    column_->showValue(common(ActorProperty::Column));
    row_->showValue(common(ActorProperty::Row));
}

QString ActorInspector::title() const {
    const Level& level = *selection_.level();
    const ActorIds& actors = selection_.actors();
    if (actors.size() > 1) {
        const qsizetype groups = countOf(selectedGroups(level, actors));
        return tr("%1 in %2").arg(actorCountText(countOf(actors)), counted(groups, tr("%1 group"), tr("%1 groups")));
    }
    const SpawnGroup* group = level.groupOf(*actors.begin());
    if (!group || group->actors.size() == 1) {
        return tr("Lone actor");
    }
    return (group->head().id == *actors.begin() ? tr("Head of a group of %1") : tr("Member of a group of %1"))
        .arg(group->actors.size());
}

void ActorInspector::write(ActorProperty property, int value) {
    const QStringList labels{tr("Change Type"), tr("Change Bank"), tr("Change Column"), tr("Change Row"),
                             tr("Change Gate")};
    const QString& label = labels[static_cast<int>(property)];
    const bool isNumber = property == ActorProperty::Column || property == ActorProperty::Row;
    selection_.editLevel(
        label, [&](Level& level) { setActorProperty(level, selection_.actors(), property, value); },
        isNumber ? label : QString());
    if (isNumber) {
        selection_.show({.actors = selection_.actors()});
    }
    if (property == ActorProperty::Row && commonValue(*selection_.level(), selection_.actors(), property) != value) {
        actions_.announce(tr("A group's head can be on row %1 at most, or it would never spawn.").arg(lastHeadRow));
    }
    // The value may have been clamped.
    refreshing_.request();
}

} // namespace raptor
