#include "widgets/level/palettes/EnemyPalette.h"

#include "core/format/EnemyFields.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Theme.h"
#include "widgets/shared/GameBoxes.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace raptor {
namespace {

constexpr int alone = -1;
constexpr int pictureRole = Qt::UserRole;
constexpr int variantsRole = Qt::UserRole + 1;

class GraphicDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {54, 54}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRectF box = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isSelected ? QPen(colours.accent) : QPen(Qt::NoPen));
        painter->setBrush(isSelected ? colours.selection : colours.hover);
        painter->drawRoundedRect(box, 4, 4);
        painter->restore();
        drawFitted(*painter, index.data(pictureRole).value<QImage>(), box.adjusted(1, 1, -1, -1), 2);
        if (const int variants = index.data(variantsRole).toInt(); variants > 1) {
            drawBadge(*painter, box.topLeft() + QPointF(1, 1), QString::number(variants), colours.border);
        }
    }
};

QString movementOf(const EnemyType& type) {
    return coreText(labelOf(enemyField(&EnemyType::flighttype).info.choices, type.flighttype));
}

} // namespace

EnemyPalette::EnemyPalette(const Document& document, Selection& selection, const Artwork& artwork,
                           const Actions& actions, QWidget* parent)
    : QWidget(parent), document_(document), selection_(selection), artwork_(artwork),
      search_(searchBox(tr("Search enemies"))), bank_(named(new ChoiceBox, tr("Enemy bank"))),
      filter_(named(new ChoiceBox, tr("Which enemies to show"))), variant_(named(new ChoiceBox, tr("Variant"))),
      gate_(gateBox()), shape_(named(new ChoiceBox, tr("Formation"))),
      count_(named(new QSpinBox, tr("Enemies in the formation"))),
      spacing_(named(new QSpinBox, tr("Cells from one enemy to the next"))), listing_(this, [this] { list(); }) {
    filter_->addChoice(All, tr("All"));
    filter_->addChoice(Air, tr("Air"));
    filter_->addChoice(Ground, tr("Ground"));
    filter_->addChoice(Bosses, tr("Bosses"));
    graphics_->setAccessibleName(tr("Enemy palette"));
    graphics_->setItemDelegate(new GraphicDelegate(this));
    graphics_->setFlow(QListView::LeftToRight);
    graphics_->setWrapping(true);
    graphics_->setResizeMode(QListView::Adjust);
    graphics_->setUniformItemSizes(true);
    graphics_->setVerticalScrollMode(QListView::ScrollPerPixel);
    addEmptyState(graphics_, tr("No enemy passes this search and filter."));
    setContextMenu(graphics_, actions, {Command::EditType, Command::FindUses});
    setLayout(column({row({{search_, 1}, bank_, filter_}, gap, 4), {graphics_, 1}, makePlacement()}, 0, 0));

    connect(search_, &QLineEdit::textChanged, this, &EnemyPalette::list);
    connect(filter_, &ChoiceBox::edited, this, &EnemyPalette::list);
    connect(bank_, &ChoiceBox::edited, this, [this](int bank) { selection_.setType({bank, 0}); });
    connect(graphics_, &QListWidget::currentRowChanged, this, &EnemyPalette::takeGraphic);
    connect(graphics_, &QListWidget::clicked, this, [this](const QModelIndex& index) { takeGraphic(index.row()); });
    connect(variant_, &ChoiceBox::edited, this, &EnemyPalette::takeType);
    connect(&selection, &Selection::typeChanged, &listing_, &Deferred::request);
    connect(&selection, &Selection::placementChanged, this, &EnemyPalette::showPlacement);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.types || change.others) {
            listing_.request();
        }
    });
    showPlacement();
}

QLayout* EnemyPalette::makePlacement() {
    gate_->setAccessibleName(tr("Gate of new actors"));
    shape_->addChoice(alone, tr("Alone"));
    const QStringList shapes{tr("Line"), tr("Column"), tr("V"), tr("Diagonal /"), tr("Diagonal \\")};
    for (int shape = 0; shape < shapes.size(); ++shape) {
        shape_->addChoice(shape, shapes[shape]);
    }
    count_->setRange(2, Formation::maxCount);
    count_->setValue(3);
    spacing_->setRange(1, mapColumns - 1);
    count_->setPrefix(tr("× "));
    spacing_->setPrefix(tr("↔ "));

    const auto takeFormation = [this] {
        const bool isAlone = shape_->value() == alone;
        selection_.setFormation({isAlone ? FormationShape::Line : static_cast<FormationShape>(shape_->value()),
                                 isAlone ? 1 : count_->value(), spacing_->value()});
        selection_.setTool(ToolId::PlaceActor);
    };
    connect(shape_, &ChoiceBox::edited, this, takeFormation);
    connect(count_, &QSpinBox::valueChanged, this, takeFormation);
    connect(spacing_, &QSpinBox::valueChanged, this, takeFormation);
    connect(gate_, &ChoiceBox::edited, &selection_, &Selection::setGate);
    return column({variant_, gate_, row({{shape_, 1}, count_, spacing_}, 0, 4)}, gap, 4);
}

bool EnemyPalette::passes(int index, const EnemyType& type) const {
    const int filter = filter_->value();
    if ((filter == Air && type.isGround()) || (filter == Ground && !type.isGround()) ||
        (filter == Bosses && type.bossflag == 0)) {
        return false;
    }
    const QString text = toQString(type.iname.printable()) + u' ' + movementOf(type);
    return std::ranges::all_of(search_->text().split(u' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return word == QString::number(index) || text.contains(word, Qt::CaseInsensitive);
    });
}

void EnemyPalette::list() {
    const QSignalBlocker quiet(graphics_);
    const int number = selection_.type().bank;
    listBanks(*bank_, document_.banks(), &Bank::typeCount);
    bank_->showValue(number);
    bank_->setVisible(bank_->count() > 1);

    const Bank& bank = *document_.banks().at(number);
    std::map<std::string_view, int> rowOfGraphic;
    folded_.clear();
    for (int index = 0; index < bank.typeCount(); ++index) {
        if (passes(index, *bank.type(index))) {
            const auto [found, isNew] = rowOfGraphic.try_emplace(bank.type(index)->iname.text(), countOf(folded_));
            (isNew ? folded_.emplace_back() : folded_[found->second]).push_back(index);
        }
    }
    // The rows are reused, so that the list keeps its scroll position.
    while (graphics_->count() > countOf(folded_)) {
        delete graphics_->takeItem(graphics_->count() - 1);
    }
    for (int row = 0; row < countOf(folded_); ++row) {
        QListWidgetItem* item = row < graphics_->count() ? graphics_->item(row) : new QListWidgetItem(graphics_);
        const QString name = toQString(bank.type(folded_[row].front())->iname.printable());
        item->setText(name);
        item->setToolTip(
            plainToolTip(name + u'\n' + counted(countOf(folded_[row]), tr("%1 variant"), tr("%1 variants"))));
        item->setData(pictureRole, artwork_.enemy({number, folded_[row].front()}));
        item->setData(variantsRole, countOf(folded_[row]));
    }
    showType();
}

void EnemyPalette::showType() {
    const TypeRef current = selection_.type();
    const auto found =
        std::ranges::find_if(folded_, [&](const auto& types) { return std::ranges::count(types, current.type) > 0; });
    graphics_->setCurrentRow(found == folded_.end() ? -1 : static_cast<int>(found - folded_.begin()));
    variant_->clear();
    for (const int index : found == folded_.end() ? std::vector{current.type} : *found) {
        if (const EnemyType* type = document_.banks().type({current.bank, index})) {
            variant_->addChoice(index, tr("%1 · %2 · %3 HP · %4")
                                           .arg(index)
                                           .arg(movementOf(*type))
                                           .arg(type->hits)
                                           .arg(counted(type->numguns, tr("%1 gun"), tr("%1 guns"))));
        }
    }
    variant_->showValue(current.type, tr("No enemy types"));
}

void EnemyPalette::showPlacement() {
    gate_->showValue(selection_.gate());
    count_->setEnabled(shape_->value() != alone);
    spacing_->setEnabled(shape_->value() != alone);
}

void EnemyPalette::takeGraphic(int row) {
    if (hasIndex(folded_, row)) {
        const int current = selection_.type().type;
        takeType(std::ranges::count(folded_[row], current) > 0 ? current : folded_[row].front());
    }
}

void EnemyPalette::takeType(int type) {
    selection_.setType({selection_.type().bank, type});
    selection_.setTool(ToolId::PlaceActor);
}

} // namespace raptor
