#include "widgets/level/palettes/TerrainPanel.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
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
      materialList_(pictureList(tr("Materials"), {tileSize, tileSize}, {88, tileSize + fontMetrics().height() + 8})),
      structureList_(pictureList(tr("Structures"), {80, 80}, {88, 88})), finding_(this, [this] { find(); }) {
    addEmptyState(materialList_, tr("Materials are learnt from the levels that use this bank."));
    addEmptyState(structureList_, tr("Buildings, bridges and islands that recur in the levels appear here."));
    materialList_->setFixedHeight(materialList_->gridSize().height() * 5 / 2);
    listBanks(*bank_, document.banks(), &Bank::tileCount);
    setLayout(column({row({headingLabel(tr("Materials")), Stretch(), bank_, actionButton(actions[Command::SmartFill]),
                           actionButton(actions[Command::OverlaySeams]), actionButton(actions[Command::MendSeams])},
                          gap / 2, 0),
                      materialList_,
                      row({headingLabel(tr("Structures"))}, gap / 2),
                      {structureList_, 1}},
                     0, 0));
    bank_->setVisible(bank_->count() > 1);

    const auto takeMaterial = [this](const QModelIndex& index) {
        structureList_->clearSelection();
        selection_.setMaterial(materials_.at(index.row()));
        selection_.setTool(ToolId::SmartBrush);
    };
    const auto takeStructure = [this](const QModelIndex& index) {
        selection_.setRandomMix(false);
        selection_.setBrush({structures_.at(index.row()).pattern, {}});
        selection_.setTool(ToolId::Brush);
    };
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(materialList_, signal, this, takeMaterial);
        connect(structureList_, signal, this, takeStructure);
    }
    connect(&selection, &Selection::brushChanged, this, [this] {
        if (!selection_.material()) {
            materialList_->clearSelection();
        }
    });
    connect(bank_, &ChoiceBox::edited, this, &TerrainPanel::find);
    connect(&terrain, &TerrainLearner::learned, &finding_, &Deferred::request);
    connect(&selection, &Selection::mapChanged, this, [this] {
        if (const Level* level = selection_.level(); level && bank_->findData(level->cells.back().bank) >= 0) {
            bank_->showValue(level->cells.back().bank);
            finding_.request();
        }
    });
}

void TerrainPanel::find() {
    if (!terrain_.model() || bank_->count() == 0) {
        return;
    }
    worker_.start([this, model = *terrain_.model(),
                   bank = bank_->value()](const std::atomic<bool>&) -> Worker::Delivery {
        return [this, materials = findMaterials(model, bank), structures = findStructures(model, bank)] {
            // Lists that would look the same are left alone, so that they keep their selection and scroll position.
            const bool isSame =
                std::ranges::equal(materials, materials_, {}, &Material::representative, &Material::representative) &&
                std::ranges::equal(structures, structures_, {}, &Structure::pattern, &Structure::pattern);
            materials_ = materials;
            structures_ = structures;
            if (!isSame) {
                list();
            }
        };
    });
}

void TerrainPanel::list() {
    materialList_->clear();
    structureList_->clear();
    for (const Material& material : materials_) {
        auto* item = new QListWidgetItem(pictureIcon(artwork_.tile(material.representative())), coreText(material.name),
                                         materialList_);
        item->setToolTip(item->text());
    }
    for (const Structure& structure : structures_) {
        const QString text = tr("%1×%2 tiles, seen %3 times")
                                 .arg(structure.pattern.width)
                                 .arg(structure.pattern.height)
                                 .arg(structure.occurrences);
        auto* item =
            new QListWidgetItem(pictureIcon(imageOfClip(artwork_, {structure.pattern, {}})), {}, structureList_);
        item->setToolTip(text);
        item->setData(Qt::AccessibleTextRole, text);
    }
}

} // namespace raptor
