#include "widgets/level/palettes/TerrainPanel.h"

#include "core/terrain/Lines.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/level/palettes/FlightList.h"
#include "widgets/level/palettes/StampPanel.h"
#include "widgets/shared/GameBoxes.h"

namespace raptor {
namespace {

QListWidget* pictureList(const QString& name, QSize icon, QSize cell) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->setIconSize(icon);
    list->setGridSize(cell);
    return list;
}

} // namespace

TerrainPanel::TerrainPanel(const Document& document, Selection& selection, const Artwork& artwork,
                           const TerrainLearner& terrain, const Actions& actions, QWidget* parent)
    : QWidget(parent), selection_(selection), artwork_(artwork), terrain_(terrain),
      bank_(named(new ChoiceBox, tr("Terrain bank"))),
      materialList_(pictureList(tr("Materials"), {tileSize, tileSize}, {68, tileSize + fontMetrics().height() + 8})),
      structureList_(pictureList(tr("Structures"), {80, 80}, {88, 88})), finding_(this, [this] { find(); }) {
    addEmptyState(materialList_, tr("Materials are learnt from the levels that use this bank."));
    addEmptyState(structureList_, tr("Buildings, bridges and islands that recur in the levels appear here."));
    materialList_->setFixedHeight(materialList_->gridSize().height() * 7 / 2);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    materialList_->setFont(small);
    listBanks(*bank_, document.banks(), &Bank::tileCount);
    setLayout(column({row({headingLabel(tr("Materials")), Stretch(), bank_, actionButton(actions[Command::SmartFill]),
                           actionButton(actions[Command::OverlaySeams]), actionButton(actions[Command::MendSeams])},
                          gap / 2, 0),
                      materialList_,
                      row({headingLabel(tr("Structures"))}, gap / 2),
                      {structureList_, 1}},
                     0, 0));
    bank_->setVisible(bank_->count() > 1);

    const auto takeMaterial = [this](const QModelIndex& index) { takeSwatch(swatches_.at(index.row())); };
    const auto takeStructure = [this](const QModelIndex& index) {
        selection_.setRandomMix(false);
        selection_.setBrush({structures_.at(index.row()).pattern, {}}, structures_.at(index.row()));
        selection_.setTool(ToolId::Brush);
    };
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(materialList_, signal, this, takeMaterial);
        connect(structureList_, signal, this, takeStructure);
    }
    connect(&selection, &Selection::brushChanged, this, [this] {
        const std::vector<Cell> brush = selection_.brush().pattern.tiles();
        const int row = materialList_->currentRow();
        if (!hasIndex(swatches_, row) || brush != std::vector{swatches_[row].tile} ||
            selection_.terrain().index() != swatches_[row].terrain.index()) {
            materialList_->clearSelection();
        }
        if (!std::holds_alternative<Structure>(selection_.terrain())) {
            structureList_->clearSelection();
        }
    });
    connect(bank_, &ChoiceBox::edited, this, &TerrainPanel::find);
    connect(&terrain, &TerrainLearner::learned, &finding_, &Deferred::request);
    const auto followLevel = [this] {
        if (const Level* level = selection_.level(); level && bank_->findData(level->cells.back().bank) >= 0) {
            bank_->showValue(level->cells.back().bank);
            finding_.request();
        }
    };
    connect(&selection, &Selection::mapChanged, this, followLevel);
    followLevel();
}

void TerrainPanel::takeSwatch(const Swatch& swatch) {
    // Only the smart brush can follow a line, but an area can be painted with any tool.
    const bool isLine = std::holds_alternative<std::monostate>(swatch.terrain);
    const ToolId tool = selection_.tool();
    selection_.setBrush({TilePattern::single(swatch.tile), {}}, swatch.terrain);
    selection_.setTool(!isLine && (tool == ToolId::Fill || tool == ToolId::Shape) ? tool : ToolId::SmartBrush);
}

std::vector<TerrainPanel::Swatch> TerrainPanel::findSwatches(const TerrainModel& model, int bank) {
    std::vector<Swatch> swatches;
    const auto addAll = [&](const auto& kinds) {
        for (const auto& kind : kinds) {
            swatches.push_back(
                {coreText(kind.name), TilePattern::single(kind.representative()), kind.representative(), kind});
        }
    };
    addAll(findMaterials(model, bank));
    for (const TerrainLine& line : findLines(model, bank)) {
        swatches.push_back({coreText(line.name), line.icon, line.tile, {}});
    }
    addAll(findScatter(model, bank));
    return swatches;
}

void TerrainPanel::find() {
    if (!terrain_.model() || bank_->count() == 0) {
        return;
    }
    const int bank = bank_->value();
    worker_.start(
        [this, bank, model = *terrain_.model(), shown = bank == listedBank_ ? structures_ : std::vector<Structure>()](
            const std::atomic<bool>&) -> Worker::Delivery {
            return [this, bank, swatches = findSwatches(model, bank),
                    structures = mergeStructures(model, shown, findStructures(model, bank))] {
                listedBank_ = bank;
                listSwatches(swatches);
                listStructures(structures);
            };
        });
}

void TerrainPanel::listSwatches(std::vector<Swatch> swatches) {
    if (!std::ranges::equal(swatches, swatches_, {}, &Swatch::name, &Swatch::name)) {
        materialList_->clearSelection();
    }
    swatches_ = std::move(swatches);
    resizeList(*materialList_, countOf(swatches_));
    for (int row = 0; row < countOf(swatches_); ++row) {
        QListWidgetItem* item = materialList_->item(row);
        item->setIcon(pictureIcon(imageOfClip(artwork_, {swatches_[row].icon, {}})));
        item->setText(swatches_[row].name);
        item->setToolTip(item->text());
    }
}

void TerrainPanel::listStructures(std::vector<Structure> structures) {
    structures_ = std::move(structures);
    resizeList(*structureList_, countOf(structures_));
    for (int row = 0; row < countOf(structures_); ++row) {
        const Structure& structure = structures_[row];
        const QString text = tr("%1×%2 tiles, seen %3 times")
                                 .arg(structure.pattern.width)
                                 .arg(structure.pattern.height)
                                 .arg(structure.occurrences);
        QListWidgetItem* item = structureList_->item(row);
        item->setIcon(pictureIcon(imageOfClip(artwork_, {structure.pattern, {}})));
        item->setToolTip(text);
        item->setData(Qt::AccessibleTextRole, text);
    }
}

} // namespace raptor
