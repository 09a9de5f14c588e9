#include "widgets/level/palettes/TilePalette.h"

#include "core/edit/Usage.h"
#include "core/terrain/Likeness.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/shared/GameBoxes.h"

#include <QSettings>
#include <QSpinBox>
#include <QtMath>

#include <cmath>

namespace raptor {
namespace {

constexpr std::size_t mostRecent = 16;
const QString columnsSetting = QStringLiteral("palette/columns");

} // namespace

TilePalette::TilePalette(const Document& document, Selection& selection, const Artwork& artwork,
                         const TerrainLearner& terrain, const Actions& actions, QSettings& settings, QWidget* parent)
    : QWidget(parent), document_(document), selection_(selection), terrain_(terrain), settings_(settings),
      bank_(named(new ChoiceBox, tr("Tile bank"))), filter_(named(new ChoiceBox, tr("Which tiles to show"))),
      recent_(new TileGrid(document, artwork)), grid_(new TileGrid(document, artwork)),
      listing_(this, [this] { list(); }) {
    filter_->addChoice(All, tr("All tiles"));
    filter_->addChoice(UsedHere, tr("Used in this level"));
    filter_->addChoice(Destructible, tr("Destructible"));
    filter_->addChoice(Unused, tr("Unused"));
    filter_->addChoice(ByLikeness, tr("All, by likeness"));
    auto* columns = named(new QSpinBox, tr("Tiles in a row"));
    columns->setRange(0, 32);
    columns->setSpecialValueText(tr("Fit"));
    columns->setValue(settings.value(columnsSetting).toInt());
    grid_->setColumns(columns->value());
    grid_->setAccessibleName(tr("Tile palette"));
    grid_->setEmptyText(tr("No tile passes this filter."));
    recent_->setAccessibleName(tr("Recent tiles"));
    recent_->setEmptyText(tr("Recent tiles"));
    recent_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The grid enlarges tiles by whole device pixels.
    recent_->setFixedHeight(qCeil(tileSize * std::round(devicePixelRatioF()) / devicePixelRatioF()));
    setLayout(column({row({bank_, {filter_, 1}, columns}, gap, 4), recent_, row({}, gap / 2), {grid_, 1}}, 0, 0));
    setContextMenu(grid_, actions, {Command::FindUses, Command::SaveStamp});

    connect(bank_, &ChoiceBox::edited, this, &TilePalette::list);
    connect(filter_, &ChoiceBox::edited, this, &TilePalette::list);
    connect(columns, &QSpinBox::valueChanged, this, [this](int count) {
        grid_->setColumns(count);
        settings_.setValue(columnsSetting, count);
    });
    connect(grid_, &TileGrid::picked, this, &TilePalette::take);
    connect(recent_, &TileGrid::picked, this, &TilePalette::take);
    connect(&selection, &Selection::brushChanged, this, &TilePalette::showBrush);
    connect(&selection, &Selection::mapChanged, this, [this] {
        if (filter_->value() == UsedHere) {
            listing_.request();
        }
    });
    connect(&document, &Document::settled, &listing_, &Deferred::request);
    connect(&terrain, &TerrainLearner::learned, &listing_, &Deferred::request);
    list();
    showBrush();
}

void TilePalette::list() {
    listBanks(*bank_, document_.banks(), &Bank::tileCount);
    bank_->setVisible(bank_->count() > 1);
    const int bank = bank_->value();
    std::vector<Cell> tiles = tilesOfBank(document_.banks(), bank);
    if (filter_->value() == Destructible) {
        std::erase_if(tiles, [this](Cell tile) { return !document_.banks().isDestructible(tile); });
    } else if (filter_->value() == ByLikeness) {
        std::vector<int>& order = likeness_[bank];
        if (order.size() != tiles.size() && terrain_.model()) {
            order = orderByLikeness(*terrain_.model(), bank);
        }
        if (order.size() == tiles.size()) {
            std::ranges::transform(order, tiles.begin(), [bank](int tile) { return Cell::of(tile, bank); });
        }
    } else if (filter_->value() != All && !tiles.empty()) {
        const bool isHere = filter_->value() == UsedHere;
        const std::vector<UseCount> uses = countTileUses(document_.project(), bank, isHere ? selection_.map() : "");
        std::erase_if(tiles,
                      [&](Cell tile) { return isHere ? uses[tile.tile].placed == 0 : uses[tile.tile].isUsed(); });
    }
    grid_->setTiles(std::move(tiles));
}

void TilePalette::take(const TilePattern& pattern) {
    selection_.setBrush({pattern, {}});
    if (!paintsTiles(selection_.tool())) {
        selection_.setTool(ToolId::Brush);
    }
}

void TilePalette::showBrush() {
    const std::vector<Cell> tiles = selection_.brush().pattern.tiles();
    if (!tiles.empty() && tiles.front().bank != bank_->value() && bank_->findData(tiles.front().bank) >= 0) {
        bank_->showValue(tiles.front().bank);
        list();
    }
    grid_->showPicked(tiles);
    // The strip holds still under a pointer that is picking from it.
    if (tiles.size() == 1 && !recent_->underMouse()) {
        remember(tiles);
    }
    recent_->showPicked(tiles);
}

void TilePalette::remember(std::span<const Cell> tiles) {
    std::vector<Cell> recent(tiles.begin(), tiles.end());
    std::ranges::copy_if(recent_->tiles(), std::back_inserter(recent),
                         [&](Cell tile) { return std::ranges::count(tiles, tile) == 0; });
    recent.resize(std::min(recent.size(), mostRecent));
    recent_->setTiles(std::move(recent));
}

} // namespace raptor
