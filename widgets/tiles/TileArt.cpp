#include "widgets/tiles/TileArt.h"

#include "core/edit/TileArtEdits.h"
#include "core/store/StampFiles.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/shared/art/ArtDialog.h"

namespace raptor {
namespace {

void takeUpSlices(Session& session, const SlicedPicture& sliced, const QString& name) {
    const std::vector<Cell> tiles = sliced.pattern.tiles();
    if (tiles.empty()) {
        return;
    }
    const Clip clip{sliced.pattern, {}};
    session.selection.setBrush(clip);
    session.selection.setTool(ToolId::Brush);
    session.selection.show({.workspace = WorkspaceId::Tiles, .tile = std::ranges::max(tiles)});
    const QString added = counted(sliced.addedTiles, QObject::tr("Added %1 tile"), QObject::tr("Added %1 tiles"));
    try {
        if (tiles.size() > 1) {
            writeStamp(session.services.stampFolder(), {name, 0, clip, {}});
        }
        session.services.actions.announce(
            tiles.size() > 1 ? QObject::tr("%1 and the stamp “%2”, which is now the brush").arg(added, name)
                             : QObject::tr("%1; it is now the brush").arg(added));
    } catch (const Error& error) {
        session.services.prompter.showError(QObject::tr("The stamp was not saved"), QString::fromUtf8(error.what()));
    }
}

ArtDestination newTiles(Session& session, int bank) {
    const auto result = std::make_shared<std::pair<SlicedPicture, QString>>();
    return {.label = QObject::tr("New tiles and a stamp; equal tiles are reused"),
            .step = QObject::tr("Add Tiles"),
            .takesName = true,
            .edit =
                [bank, result](Project& project, std::span<const Picture> frames, const std::string& name) {
                    int added = 0;
                    for (const Picture& frame : frames) {
                        *result = {sliceIntoTiles(project, bank, frame), toQString(name)};
                        added += result->first.addedTiles;
                    }
                    result->first.addedTiles = added;
                    return Notes();
                },
            .done = [&session, result] { takeUpSlices(session, result->first, result->second); }};
}

} // namespace

void importTileArt(Session& session, QWidget* parent, ArtSource source, Cell tile, TileArtUse use) {
    ArtRequest request{.title = QObject::tr("Import Tile Art"),
                       .guessesBackdrop = use == TileArtUse::Add,
                       .palette = session.artwork.palette()};
    request.destinations.push_back(newTiles(session, tile.bank));
    if (const Bank& bank = *session.banks().at(tile.bank); bank.tileCount() > tile.tile) {
        request.destinations.push_back(pictureDestination(bank.tileId(tile.tile).value(),
                                                          QObject::tr("New art for tile %1").arg(tile.tile),
                                                          QObject::tr("Replace Tile Art")));
        request.firstDestination = use == TileArtUse::Replace ? 1 : 0;
    }
    openDialog(new ArtDialog(session.careful, std::move(source), std::move(request), parent));
}

} // namespace raptor
