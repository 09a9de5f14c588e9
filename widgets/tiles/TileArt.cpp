#include "widgets/tiles/TileArt.h"

#include "core/edit/ClipCodec.h"
#include "core/edit/TileArtEdits.h"
#include "core/exchange/ImportNotes.h"
#include "core/files/Images.h"
#include "core/project/Edits.h"
#include "core/project/Names.h"
#include "core/store/StampFiles.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/shared/art/ArtDialog.h"

#include <QCryptographicHash>
#include <QSettings>

namespace raptor {
namespace {

const QSize tileFrame(tileSize, tileSize);

/// Holds the tiles that a file of this name became, so that a corrected one finds them again.
QString sheetSetting(const Session& session, const QString& name) {
    return session.gameSetting("sheets/" + QString::fromLatin1(name.toUtf8().toHex()));
}

QByteArray looksOf(const Project& project, const TilePattern& tiles) {
    return QCryptographicHash::hash(toQByteArray(encodeBmp(PaintJob::ofTiles(project, tiles).image())),
                                    QCryptographicHash::Sha256);
}

void rememberSheet(Session& session, const QString& file, const TilePattern& tiles) {
    if (!file.isEmpty() && !tiles.isEmpty()) {
        session.services.settings.setValue(
            sheetSetting(session, file),
            QVariantList{toQByteArray(encodeClip({tiles, {}})), looksOf(session.project(), tiles)});
    }
}

/// Empty unless the image has their shape, and they look as the file left them: deleting tiles gives numbers to others.
TilePattern tilesMadeFrom(const Session& session, const ArtSource& source) {
    const QVariantList stored = session.services.settings.value(sheetSetting(session, source.name)).toList();
    const std::optional<SheetGrid> grid = stored.isEmpty() ? std::nullopt : findGrid(source.images.front(), tileFrame);
    try {
        const Clip clip = grid ? decodeClip(viewOf(stored[0].toByteArray())) : Clip();
        validateClip(clip, session.project());
        return grid && grid->columns == clip.pattern.width && grid->rows == clip.pattern.height &&
                       looksOf(session.project(), clip.pattern) == stored.value(1).toByteArray()
                   ? clip.pattern
                   : TilePattern();
    } catch (const Error&) {
        return {};
    }
}

void takeUpSlices(Session& session, const TilePattern& pattern, const QString& name) {
    const std::vector<Cell> tiles = pattern.tiles();
    if (tiles.empty()) {
        return;
    }
    const Clip clip{pattern, {}};
    session.selection.setBrush(clip);
    session.selection.setTool(ToolId::Brush);
    session.selection.show({.workspace = WorkspaceId::Tiles, .tile = std::ranges::max(tiles)});
    try {
        if (tiles.size() > 1) {
            writeStamp(session.services.stampFolder(), {name, 0, clip, {}});
        }
        session.services.actions.announce(tiles.size() > 1
                                              ? QObject::tr("The tiles are now the brush, and the stamp “%1”").arg(name)
                                              : QObject::tr("The tile is now the brush"));
    } catch (const Error& error) {
        session.services.prompter.showError(QObject::tr("The stamp was not saved"), QString::fromUtf8(error.what()));
    }
}

/// Each image, without its gaps.
ArtResult asPictures(const Project& project, const ArtInput& art) {
    ConvertedArt converted =
        convertArt(art.images.size() > 1 ? art.images : std::vector{art.joined()}, gamePalette(project), art.options);
    return {{colourNotes(converted.colours), converted.colours}, std::move(converted.frames)};
}

ArtDestination newTiles(Session& session, int bank, const QString& file) {
    const auto edit = [bank](Project& project, const ArtInput& art) {
        ArtResult result = asPictures(project, art);
        int added = 0;
        for (const Picture& picture : result.pictures) {
            const SlicedPicture sliced = sliceIntoTiles(project, bank, picture);
            result.tiles = sliced.pattern;
            added += sliced.addedTiles;
        }
        noteCount(result.outcome.notes, "new tiles", added);
        return result;
    };
    const auto done = [&session, file](const ArtResult& result, const QString& name) {
        rememberSheet(session, result.pictures.size() == 1 ? file : QString(), result.tiles);
        takeUpSlices(session, result.tiles, name);
    };
    return {.label = QObject::tr("New tiles and a stamp; equal tiles are reused"),
            .step = QObject::tr("Add Tiles"),
            .takesName = true,
            .guess = framesOfSize(tileFrame),
            .edit = edit,
            .done = done};
}

/// By place if the sheet has their shape, and otherwise in order.
ArtDestination newArtFor(const Project& game, const TilePattern& tiles, const QString& label) {
    ArtDestination destination =
        paintDestination(PaintJob::ofTiles(game, tiles), label, QObject::tr("Replace Tile Art"));
    destination.guess = framesOfSize(tileFrame);
    destination.edit = [tiles, byPlace = destination.edit](Project& project, const ArtInput& art) {
        if (art.grid.columns == tiles.width && art.grid.rows == tiles.height) {
            return byPlace(project, art);
        }
        std::vector<ItemId> ids;
        for (const Cell tile : tiles.tiles()) {
            requireTile(project, tile);
            ids.push_back(Bank(project, tile.bank).tileId(tile.tile).value());
        }
        const ArtOutcome outcome = replaceArt(project, ids, art.frames(), art.options);
        return ArtResult{outcome, {joinSheet(picturesOf(project, ids), art.grid.columns)}};
    };
    return destination;
}

ArtDestination wrecksFor(const TilePattern& tiles, const QString& label) {
    return {.label = label,
            .step = QObject::tr("Add Wrecks"),
            .guess = framesOfSize(tileFrame),
            .edit = [tiles](Project& project, const ArtInput& art) {
                ArtResult result = asPictures(project, art);
                noteCount(result.outcome.notes, "new tiles", addWrecks(project, tiles, joinSheet(result.pictures)));
                return result;
            }};
}

} // namespace

void importTileArt(Session& session, QWidget* parent, ArtSource source, int bank, const TilePattern& selected,
                   TileArtUse use) {
    const Project& game = session.project();
    const int tileCount = session.banks().at(bank)->tileCount();
    ArtRequest request{.title = QObject::tr("Import Tile Art"),
                       .guessesBackdrop = use != TileArtUse::Replace,
                       .palette = session.artwork.palette()};
    const auto offer = [&request](ArtDestination destination, bool isFirst) {
        request.firstDestination = isFirst ? countOf(request.destinations) : request.firstDestination;
        request.destinations.push_back(std::move(destination));
    };
    offer(newTiles(session, bank, source.name), true);

    const SheetGrid grid = findGrid(source.images.front(), tileFrame).value_or(SheetGrid());
    const int frames = std::max(grid.columns * grid.rows, countOf(source.images));
    const std::vector<Cell> tiles = selected.tiles();
    if (const std::optional<ItemId> first =
            tiles.empty() ? std::nullopt : session.banks().at(bank)->tileId(tiles.front().tile)) {
        const QString which = tiles.size() == 1 ? QObject::tr("tile %1").arg(tiles.front().tile)
                                                : QObject::tr("the %1 selected tiles").arg(tiles.size());
        const QString label = QObject::tr("New art for %1").arg(which);
        const QString step = QObject::tr("Replace Tile Art");
        offer(tiles.size() > 1 ? newArtFor(game, selected, label)
              : frames > 1
                  ? sheetDestination(game, *first, QObject::tr("New art for %1 and those after it").arg(which), step)
                  : pictureDestination(*first, label, step),
              use == TileArtUse::Replace);
        offer(wrecksFor(selected, QObject::tr("New wrecks for %1").arg(which)), use == TileArtUse::Wrecks);
    }
    if (const TilePattern made = tilesMadeFrom(session, source); !made.isEmpty()) {
        ArtDestination corrected =
            newArtFor(game, made, QObject::tr("New art for the tiles that came from “%1”").arg(source.name));
        corrected.done = [&session, file = source.name, made](const ArtResult&, const QString&) {
            rememberSheet(session, file, made);
        };
        offer(std::move(corrected), use == TileArtUse::Add);
    }
    if (const std::optional<ItemId> table = game.locate(tileTableName(bank));
        table && frames > 1 && grid.columns == std::min(tileCount, tileSheetColumns(tileCount))) {
        const bool isWholeBank = frames >= tileCount && frames - grid.columns < tileCount;
        offer(sheetDestination(game, *table, QObject::tr("New art for all tiles of the bank"),
                               QObject::tr("Replace All Tile Art")),
              isWholeBank && use != TileArtUse::Wrecks);
    }
    openDialog(new ArtDialog(session.careful, std::move(source), std::move(request), parent));
}

} // namespace raptor
