#include "widgets/tiles/TilesWorkspace.h"

#include "core/edit/TileEdits.h"
#include "core/exchange/SpriteSheet.h"
#include "core/store/Backups.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Focus.h"
#include "widgets/kit/Strings.h"
#include "widgets/shared/GameBoxes.h"
#include "widgets/shared/ItemFiles.h"
#include "widgets/shared/UsesDialog.h"
#include "widgets/shared/art/PaintCommands.h"
#include "widgets/tiles/TileArt.h"

#include <QSplitter>

namespace raptor {

TilesWorkspace::TilesWorkspace(Session& session)
    : Workspace(session), model_(new TileTableModel(session.document, session.artwork, this)),
      table_(new RecordTableView(*model_)), grid_(new TileGrid(session.document, session.artwork)),
      details_(new TileDetails(session.document, session.artwork, session.services.actions)),
      bank_(named(new ChoiceBox, tr("Tile bank"))), filter_(named(new ChoiceBox, tr("Which tiles to show"))),
      listing_(this, [this] { list(); }) {
    using enum Command;
    const Actions& actions = session.services.actions;
    const QStringList filters{tr("All tiles"), tr("Destructible"), tr("Indestructible"), tr("Unused")};
    for (int filter = 0; filter < filters.size(); ++filter) {
        filter_->addChoice(filter, filters[filter]);
    }
    listBanks(*bank_, session.banks(), &Bank::tileCount);
    grid_->setAccessibleName(tr("Tiles of the bank"));
    grid_->setEmptyText(tr("No tile passes this filter."));
    table_->setAccessibleName(tr("Tile table"));
    table_->setColumnWidth(TileTableModel::DestroyedColumn, 150);
    addEmptyState(table_, tr("No tile passes this filter."));
    for (QWidget* view : std::initializer_list<QWidget*>{table_, grid_}) {
        setContextMenu(view, actions,
                       {MakeDestructible, MakeIndestructible, separator, FindUses, ReplaceTileArt, PaintOutside,
                        ExportTilePicture, separator, Delete});
    }
    QWidget* left = wrap(column({row({bank_, {filter_, 1}}, gap), grid_}, 0, 0));
    QWidget* middle = wrap(column(
        {toolBar(actions, {AddTiles, ImportTileTable, ExportTileTable}, Qt::ToolButtonTextBesideIcon), table_}, 0, 0));
    setLayout(row({splitter("tiles", Qt::Horizontal, {{left, 0}, {middle, 530}, {details_, 292}})}));
    bank_->setVisible(bank_->count() > 1);
    forwardFocus(this, grid_);
    bindTileCommands();
    bindFileCommands();

    connect(bank_, &ChoiceBox::edited, this, &TilesWorkspace::showBank);
    connect(filter_, &ChoiceBox::edited, this, &TilesWorkspace::list);
    connect(grid_, &TileGrid::picked, this, [this](const TilePattern& pattern) {
        picked_ = pattern;
        select(pattern.tiles());
    });
    connect(table_, &RecordTableView::recordsSelected, this, &TilesWorkspace::takeTableSelection);
    connect(&session.document, &Document::settled, &listing_, &Deferred::request);
    const std::vector<Cell> brush = session.selection.brush().pattern.tiles();
    const bool isListed = !brush.empty() && bank_->findData(brush.front().bank) >= 0;
    showBank(isListed ? brush.front().bank : bank_->value());
    select(isListed ? brush : std::vector{Cell::of(0, bank_->value())});
    setStatus({.hint = tr("Drag or Ctrl+click to edit many tiles at once · Drop a PNG to add tiles")});
}

void TilesWorkspace::bindTileCommands() {
    const auto hasTile = [this] { return !details_->tiles().empty(); };
    bind(Command::MakeDestructible, [this] { details_->chooseDestroyedTile(); }, hasTile);
    bind(Command::MakeIndestructible, [this] { details_->makeIndestructible(); }, hasTile);
    bind(Command::FindUses, [this] { showUses(session_, this, currentTile()); }, hasTile);
    const auto deleteSelected = [this] {
        const std::vector<int> records = table_->selectedRecords();
        deleteAdded(std::set(records.begin(), records.end()));
    };
    bind(Command::Delete, deleteSelected, hasTile);
    bind(Command::DeleteUnusedTiles, [this] { deleteAdded({}); });
    bind(Command::SelectAll, [this] { table_->selectAll(); });
    bind(Command::Copy, [this] { table_->copy(); }, hasTile);
    bindPaste([this] { table_->paste(); });
}

void TilesWorkspace::bindFileCommands() {
    const auto table = [this] { return session_.project().locate(tileTableName(model_->bank())); };
    const auto hasTable = [table] { return table().has_value(); };
    const auto picture = [this] {
        return details_->tiles().empty() ? std::nullopt
                                         : session_.banks().at(model_->bank())->tileId(currentTile().tile);
    };
    const auto importer = [this](TileArtUse use) {
        return [this, use] {
            if (auto source =
                    askForArt(session_.services.prompter, tr("Choose an Image, a Sheet or Several Tiles"), true)) {
                importTileArt(session_, this, std::move(*source), model_->bank(), selectedPattern(), use);
            }
        };
    };
    bind(Command::AddTiles, importer(TileArtUse::Add), hasTable);
    bind(Command::ReplaceTileArt, importer(TileArtUse::Replace), [picture] { return picture().has_value(); });
    bind(Command::AddWrecks, importer(TileArtUse::Wrecks), [picture] { return picture().has_value(); });
    const auto subject = [this] {
        const QString name =
            details_->tiles().size() == 1 ? tileName(currentTile()) : tr("%1 tiles").arg(details_->tiles().size());
        return PaintSubject{name, PaintJob::ofTiles(session_.project(), selectedPattern())};
    };
    bindPainting(session_, this, subject, [picture] { return picture().has_value(); });
    bindExport(session_, this, Command::ExportTilePicture, picture);
    const auto exportBank = [this] {
        exportPng(session_, tr("Export All Tiles"), QStringLiteral("tiles%1").arg(model_->bank() + 1),
                  tileSheet(session_.project(), model_->bank()));
    };
    bind(Command::ExportTileBank, exportBank, hasTable);
    bindExport(session_, this, Command::ExportTileTable, table, FileFormat::Csv);
    bindImport(session_, this, Command::ImportTileTable, table);
    bindExport(
        session_, this, Command::ExportPalette, [this] { return session_.project().locate("PALETTE_DAT"); },
        FileFormat::Gpl);
}

void TilesWorkspace::deleteAdded(std::optional<std::set<int>> tiles) {
    const int bank = model_->bank();
    const Project originals = loadOriginals(session_.store.game());
    const int firstAdded = Bank(originals, bank).tileCount();
    const std::set<int> going = tiles ? *tiles : unusedTiles(session_.project(), bank, firstAdded);
    if (!going.empty() && *going.begin() < firstAdded) {
        throw Error(
            tr("Tile %1 is one of the game's own. Only added tiles can be deleted.").arg(*going.begin()).toStdString());
    }
    if (going.empty() ||
        session_.document.apply(tr("Delete Tiles"), [&](Project& project) { deleteTiles(project, bank, going); })) {
        session_.services.actions.announce(
            going.empty() ? tr("No added tile is unused.")
                          : counted(countOf(going), tr("Deleted %1 tile"), tr("Deleted %1 tiles")));
    }
}

TilePattern TilesWorkspace::selectedPattern() const {
    std::vector<Cell> tiles = details_->tiles();
    std::ranges::sort(tiles);
    const std::vector<Cell> shaped = picked_.tiles();
    if (tiles.empty() || std::set(shaped.begin(), shaped.end()) == std::set(tiles.begin(), tiles.end())) {
        return tiles.empty() ? TilePattern() : picked_;
    }
    const int columns = std::min(countOf(tiles), tileSheetColumns(countOf(tiles)));
    TilePattern pattern = TilePattern::blank(columns, (countOf(tiles) + columns - 1) / columns);
    std::ranges::copy(tiles, pattern.cells.begin());
    return pattern;
}

Cell TilesWorkspace::currentTile() const {
    return details_->tiles().empty() ? Cell::of(0, model_->bank()) : details_->tiles().front();
}

bool TilesWorkspace::passes(int tile) const {
    switch (filter_->value()) {
    case Destructible: return session_.banks().isDestructible(Cell::of(tile, model_->bank()));
    case Indestructible: return !session_.banks().isDestructible(Cell::of(tile, model_->bank()));
    case Unused: return !model_->isUsed(tile);
    default: return true;
    }
}

void TilesWorkspace::showBank(int bank) {
    bank_->showValue(bank);
    model_->setBank(bank);
    list();
    takeTableSelection();
}

void TilesWorkspace::list() {
    model_->recount();
    table_->setFilter([this](int tile) { return passes(tile); });
    std::vector<Cell> tiles = tilesOfBank(session_.banks(), model_->bank());
    std::erase_if(tiles, [this](Cell tile) { return !passes(tile.tile); });
    grid_->setTiles(std::move(tiles));
}

void TilesWorkspace::select(std::span<const Cell> tiles) {
    std::vector<int> records;
    for (const Cell tile : tiles) {
        records.push_back(tile.tile);
    }
    table_->selectRecords(records);
}

void TilesWorkspace::takeTableSelection() {
    std::vector<Cell> tiles;
    for (const int record : table_->selectedRecords()) {
        tiles.push_back(Cell::of(record, model_->bank()));
    }
    grid_->showPicked(tiles);
    details_->setTiles(std::move(tiles));
    session_.services.actions.refresh();
}

void TilesWorkspace::reveal(const Place& place) {
    if (!place.tile || !session_.banks().tileRecord(*place.tile) ||
        std::ranges::count(details_->tiles(), *place.tile) > 0) {
        return;
    }
    if (place.tile->bank != model_->bank()) {
        showBank(place.tile->bank);
    }
    if (!passes(place.tile->tile)) {
        filter_->showValue(All);
    }
    list();
    // Tiles that were just added are the brush, and are selected together.
    const TilePattern& brush = session_.selection.brush().pattern;
    picked_ = std::ranges::count(brush.cells, place.tile) > 0 ? brush : TilePattern::single(*place.tile);
    select(picked_.tiles());
}

bool TilesWorkspace::takeDrop(const QMimeData& offered) {
    std::optional<ArtSource> source = artIn(offered);
    if (source) {
        importTileArt(session_, this, std::move(*source), model_->bank(), selectedPattern(), TileArtUse::Add);
    }
    return source.has_value();
}

} // namespace raptor
