#include "widgets/tiles/TileDetails.h"

#include "core/edit/TileEdits.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/shared/TilePicker.h"

#include <QAction>

namespace raptor {

TileDetails::TileDetails(Document& document, const Artwork& artwork, const Actions& actions, QWidget* parent)
    : QWidget(parent), document_(document), artwork_(artwork), title_(headingLabel()) {
    for (QToolButton* button :
         {named(whole_, tr("Replace this tile's art")), named(destroyed_, tr("Choose the destroyed tile"))}) {
        button->setIconSize(QSize(tileSize, tileSize) * 4);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    }
    whole_->setText(tr("Whole"));
    QFormLayout* fields = form();
    for (const TileField& field : tileFields().subspan(1)) {
        auto* editor = new FieldEditor(field.info);
        fields->addRow(coreText(field.info.label), editor);
        editors_.emplace_back(&field, editor);
        connect(editor, &FieldEditor::edited, this, [this, &field](int value) { write(field, value); });
    }
    setLayout(column(
        {title_, row({whole_, destroyed_}), fields, toggle_,
         noteLabel(tr("A tile that blows up damages the destructible tiles to its left, to its right and above it, "
                      "so a building of several tiles can go up in a chain.")),
         actionButton(actions[Command::FindUses], Qt::ToolButtonTextBesideIcon), Stretch()},
        2 * gap, 2 * gap));

    connect(whole_, &QToolButton::clicked, actions[Command::ReplaceTileArt], &QAction::trigger);
    connect(destroyed_, &QToolButton::clicked, this, &TileDetails::chooseDestroyedTile);
    connect(toggle_, &QPushButton::clicked, this, [this] {
        document_.banks().isDestructible(tiles_.front()) ? makeIndestructible() : chooseDestroyedTile();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.tileTables || change.others) {
            refresh();
        }
    });
    refresh();
}

void TileDetails::setTiles(std::vector<Cell> tiles) {
    tiles_ = std::move(tiles);
    document_.endMerge();
    refresh();
}

void TileDetails::chooseDestroyedTile() {
    const Cell first = tiles_.front();
    // The shipped banks keep a wreck right after its tile.
    const int guess =
        document_.banks().isDestructible(first) ? document_.banks().tileRecord(first)->linkflat : first.tile + 1;
    const int last = document_.banks().at(first.bank)->tileCount() - 1;
    const TileQuestion question{
        tr("Destroyed Tile"),
        tiles_.size() == 1
            ? tr("Choose what is left once it is destroyed.")
            : tr("Choose one wreck for all %1 tiles, or drag over as many: they pair in order.").arg(tiles_.size()),
        Cell::of(std::max(0, std::min(guess, last)), first.bank), false, tiles_.size() > 1};
    std::vector<Cell> tiles = tiles_;
    std::ranges::sort(tiles);
    pickTile(document_, artwork_, this, question, [this, tiles](const std::vector<Cell>& wrecks) {
        document_.apply(tr("Make Destructible"), [&](Project& project) { pairWrecks(project, tiles, wrecks); });
    });
}

void TileDetails::makeIndestructible() {
    document_.apply(tr("Make Indestructible"), [this](Project& project) {
        for (const Cell tile : tiles_) {
            raptor::makeIndestructible(project, tile);
        }
    });
}

void TileDetails::write(const TileField& field, int value) {
    document_.apply(
        tr("Change %1").arg(coreText(field.info.label)),
        [&](Project& project) { setDestructibleField(project, tiles_, field.member, value); },
        toQString(field.info.name));
}

void TileDetails::refresh() {
    const Banks& banks = document_.banks();
    std::erase_if(tiles_, [&](Cell tile) { return !banks.tileRecord(tile); });
    setEnabled(!tiles_.empty());
    if (tiles_.empty()) {
        title_->setText(tr("No tile selected"));
        return;
    }
    const Cell first = tiles_.front();
    const bool isDestructible = banks.isDestructible(first);
    title_->setText(tiles_.size() == 1 ? tileName(first) : tr("%1 tiles").arg(tiles_.size()));
    whole_->setIcon(pictureIcon(artwork_.tile(first)));
    const Cell wreck = Cell::of(std::clamp(banks.tileRecord(first)->linkflat, -1, int16Range.max), first.bank);
    destroyed_->setIcon(isDestructible ? pictureIcon(artwork_.tile(wreck)) : themedIcon("shield", &ThemeColours::line));
    destroyed_->setText(isDestructible ? tr("Destroyed: %1").arg(wreck.tile) : tr("Indestructible"));
    toggle_->setText(isDestructible ? tr("Make Indestructible") : tr("Make Destructible…"));

    for (const auto& [field, editor] : editors_) {
        std::set<int> values;
        for (const Cell tile : tiles_) {
            if (banks.isDestructible(tile)) {
                values.insert(banks.tileRecord(tile)->*field->member);
            }
        }
        editor->setEnabled(!values.empty());
        editor->showValue(values.size() > 1 ? std::nullopt : std::optional(values.empty() ? 0 : *values.begin()));
    }
}

} // namespace raptor
