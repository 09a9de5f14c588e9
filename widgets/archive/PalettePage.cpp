#include "core/edit/ItemEdits.h"
#include "widgets/archive/ItemPages.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/NumberBox.h"
#include "widgets/kit/Theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTableWidget>

namespace raptor {
namespace {

constexpr int side = 16;
constexpr std::array channels{&Colour::red, &Colour::green, &Colour::blue};

class SwatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto colour = index.data(Qt::BackgroundRole).value<QBrush>().color();
        painter->save();
        painter->fillRect(option.rect.adjusted(1, 1, -1, -1), colour);
        painter->setPen(QPen(colour.lightness() > 110 ? Qt::black : Qt::white, 2));
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->drawRect(option.rect.adjusted(2, 2, -2, -2));
        }
        painter->restore();
    }
};

class PalettePage : public ItemPage {
    Q_DECLARE_TR_FUNCTIONS(PalettePage)

public:
    explicit PalettePage(Session& session) : ItemPage(session) {
        swatches_->setAccessibleName(tr("Colours"));
        swatches_->setItemDelegate(new SwatchDelegate(this));
        swatches_->setShowGrid(false);
        swatches_->setTabKeyNavigation(false);
        swatches_->setSelectionMode(QTableView::SingleSelection);
        swatches_->setEditTriggers(QTableView::NoEditTriggers);
        for (QHeaderView* header : {swatches_->horizontalHeader(), swatches_->verticalHeader()}) {
            header->hide();
            header->setMinimumSectionSize(4);
            header->setSectionResizeMode(QHeaderView::Stretch);
        }
        for (int index = 0; index < side * side; ++index) {
            swatches_->setItem(index / side, index % side,
                               new QTableWidgetItem(index >= firstCyclingColour ? QStringLiteral("↻") : QString()));
        }
        QBoxLayout* fields = row({{name_, 1}});
        const QStringList labels{tr("Red"), tr("Green"), tr("Blue")};
        for (int channel = 0; channel < countOf(channels); ++channel) {
            boxes_[channel] = named(new NumberBox({0, 63}), labels[channel]);
            fields->addWidget(plainLabel(labels[channel]));
            fields->addWidget(boxes_[channel]);
            connect(boxes_[channel], &NumberBox::edited, this, [this, channel](int value) { write(channel, value); });
        }
        setLayout(column({{swatches_, 1},
                          fields,
                          noteLabel(tr("Channels go from 0 to 63. The colours marked ↻, 240 to 255, are animated in "
                                       "play: water, fire and lights."))},
                         gap + 2));
        swatches_->setCurrentCell(0, 0);
        connect(swatches_, &QTableWidget::currentCellChanged, this, [this] { showColour(); });
    }

    void showItem(ItemId id, FrameRun) override {
        id_ = id;
        palette_ = decodePalette(session_.project().item(id)->bytes());
        for (int index = 0; index < side * side; ++index) {
            swatches_->item(index / side, index % side)->setBackground(QColor(palette_[index].argb()));
        }
        showColour();
    }

private:
    int current() const { return std::max(0, swatches_->currentRow() * side + swatches_->currentColumn()); }

    void showColour() {
        name_->setText(tr("Colour %1").arg(current()));
        for (int channel = 0; channel < countOf(channels); ++channel) {
            boxes_[channel]->showValue(palette_[current()].*channels[channel]);
        }
    }

    void write(int channel, int value) {
        Colour& colour = palette_[current()];
        colour.*channels[channel] = static_cast<std::uint8_t>(value);
        session_.document.apply(
            tr("Change Colour"), [&](Project& project) { setPaletteColour(project, id_, current(), colour); },
            QStringLiteral("colour %1:%2 %3").arg(id_.archive).arg(id_.index).arg(current()));
    }

    ItemId id_;
    Palette palette_;
    QTableWidget* swatches_ = new QTableWidget(side, side);
    QLabel* name_ = headingLabel();
    std::array<NumberBox*, channels.size()> boxes_{};
};

} // namespace

ItemPage* makePalettePage(Session& session) {
    return new PalettePage(session);
}

} // namespace raptor
