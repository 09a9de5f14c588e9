#include "widgets/level/palettes/TypeChooser.h"

#include "core/files/Files.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/document/TypeProfiles.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Pixels.h"
#include "widgets/kit/Strings.h"
#include "widgets/kit/Theme.h"
#include "widgets/level/tools/ActorSprites.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace raptor {
namespace {

constexpr int pictureRole = Qt::UserRole;
constexpr int variantsRole = Qt::UserRole + 1;

class GraphicDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {44, 44}; }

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

} // namespace

TypeChooser::TypeChooser(const MapContext& context, TypeFilter filter, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), context_(context), filter_(std::move(filter)),
      variants_(new FlightList(tr("Enemy types"))), listing_(this, [this] { list(); }) {
    graphics_->setAccessibleName(tr("Enemy palette"));
    graphics_->setItemDelegate(new GraphicDelegate(this));
    graphics_->setFlow(QListView::LeftToRight);
    graphics_->setWrapping(true);
    graphics_->setResizeMode(QListView::Adjust);
    graphics_->setUniformItemSizes(true);
    graphics_->setVerticalScrollMode(QListView::ScrollPerPixel);
    addEmptyState(variants_, tr("No enemy passes this search and filter."));
    for (QListWidget* list : std::initializer_list<QListWidget*>{graphics_, variants_}) {
        setContextMenu(list, context.actions, {Command::NameType, Command::EditType, Command::FindUses});
        addWidget(list);
    }
    setSizes({130, 200});

    connect(graphics_, &QListWidget::currentRowChanged, this, &TypeChooser::takeGraphic);
    connect(graphics_, &QListWidget::clicked, this, [this](const QModelIndex& index) { takeGraphic(index.row()); });
    connect(variants_, &QListWidget::currentRowChanged, this, &TypeChooser::takeType);
    connect(variants_, &QListWidget::clicked, this, [this](const QModelIndex& index) { takeType(index.row()); });
    connect(&context.selection, &Selection::typeChanged, this, &TypeChooser::showType);
    connect(&context.document, &Document::changed, this, [this](const Change& change) {
        if (change.types || change.others || !change.labels.empty()) {
            listing_.request();
        }
    });
}

void TypeChooser::list() {
    const Document& document = context_.document;
    bank_ = context_.selection.type().bank;
    std::map<std::string_view, int> rowOfGraphic;
    std::vector<std::vector<const TypeProfile*>> folded;
    for (const TypeProfile& profile : document.profiles().ofBank(bank_)) {
        if (filter_(profile.type)) {
            const auto [found, isNew] =
                rowOfGraphic.try_emplace(document.banks().type(profile.type)->iname.text(), countOf(folded));
            (isNew ? folded.emplace_back() : folded[found->second]).push_back(&profile);
        }
    }

    const QSignalBlocker quiet(graphics_);
    resizeList(*graphics_, countOf(folded));
    types_.clear();
    firstRows_.clear();
    std::vector<FlightList::Entry> entries;
    for (const std::vector<const TypeProfile*>& variants : folded) {
        const QImage picture = context_.artwork.enemy(variants.front()->type);
        const QString name = toQString(document.banks().type(variants.front()->type)->iname.printable());
        QListWidgetItem* item = graphics_->item(countOf(firstRows_));
        item->setText(name);
        item->setToolTip(plainToolTip(name + u'\n' + counted(countOf(variants), tr("%1 variant"), tr("%1 variants"))));
        item->setData(pictureRole, picture);
        item->setData(variantsRole, countOf(variants));
        firstRows_.push_back(countOf(types_));
        for (const TypeProfile* profile : variants) {
            const QString title = typeName(document.banks(), profile->type);
            types_.push_back(profile->type.type);
            entries.push_back({picture,
                               {polygonOf(profile->path)},
                               profile->drop ? context_.artwork.pickup(*profile->drop) : QImage(),
                               title,
                               toQString(profile->description),
                               tr("%1 · %2 HP\n%3")
                                   .arg(title, QString::number(document.banks().type(profile->type)->hits),
                                        describeType(document, profile->type))});
        }
    }
    variants_->setEntries(std::move(entries));
    showType();
}

void TypeChooser::showType() {
    if (bank_ != context_.selection.type().bank) {
        listing_.request();
        return;
    }
    const QSignalBlocker quietGraphics(graphics_);
    const QSignalBlocker quietVariants(variants_);
    const auto found = std::ranges::find(types_, context_.selection.type().type);
    const int row = found == types_.end() ? -1 : static_cast<int>(found - types_.begin());
    variants_->setCurrentRow(row);
    graphics_->setCurrentRow(static_cast<int>(std::ranges::upper_bound(firstRows_, row) - firstRows_.begin()) - 1);
}

void TypeChooser::takeGraphic(int row) {
    if (hasIndex(firstRows_, row)) {
        const int current = variants_->currentRow();
        const bool holdsCurrent =
            current >= firstRows_[row] && (row + 1 == countOf(firstRows_) || current < firstRows_[row + 1]);
        takeType(holdsCurrent ? current : firstRows_[row]);
        variants_->scrollToItem(variants_->currentItem(), QListView::PositionAtTop);
    }
}

void TypeChooser::takeType(int row) {
    if (hasIndex(types_, row)) {
        context_.selection.setType({bank_, types_[row]});
        context_.selection.setTool(ToolId::PlaceActor);
        showType();
    }
}

} // namespace raptor
