#include "core/check/Phrases.h"
#include "core/format/Picture.h"
#include "core/project/Bank.h"

#include <fmt/format.h>

namespace raptor::check {

void checkTilePictures(const Project& project, const Level& level, Findings& findings) {
    constexpr std::size_t tileBytes = PictureHeader::size + std::size_t{tileSize} * tileSize;
    const Banks banks(project);
    std::set<Cell> reported;
    const auto checkTile = [&](Cell tile, CellPos pos) {
        const Item* picture = banks.tilePicture(tile);
        if (picture && !picture->isEmpty() && picture->bytes().size() < tileBytes && reported.insert(tile).second) {
            findings.push_back(
                {{.code = std::string(faultName(FaultCode::WrongPictureFormat)),
                  .message = fmt::format("the game may crash at row {}: {} has fewer than 32 by 32 pixels", pos.row,
                                         tileWords(tile)),
                  .row = pos.row,
                  .column = pos.column,
                  .tile = tile}});
        }
    };
    for (int row = mapRows - 1; row >= 0; --row) {
        for (int column = 0; column < mapColumns; ++column) {
            const Cell tile = level.at({column, row});
            if (const TileRecord* record = banks.tileRecord(tile)) {
                checkTile(tile, {column, row});
                if (int16Range.contains(record->linkflat)) {
                    checkTile(Cell::of(record->linkflat, tile.bank), {column, row});
                }
            }
        }
    }
}

} // namespace raptor::check
