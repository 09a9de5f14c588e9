#include "core/terrain/SmartBrush.h"

#include "core/terrain/solve/Painter.h"

namespace raptor {
namespace {

using namespace terrain;

bool isLinePiece(const Knowledge& knowledge, TileId tile) {
    const SideSet open = knowledge.openSides[tile];
    // One that is even and open all round is a material that the levels have not used yet.
    if (open.all() && isEven(knowledge.tiles[tile].look.thumbnail) && knowledge.fit.uses(tile) == 0) {
        return false;
    }
    return open.count() >= (knowledge.tiles[tile].isDestructible ? 2 : 1);
}

} // namespace

TilePattern paintMaterial(const TerrainModel& model, CurrentLevel current, const CellSet& stroke,
                          const Material& material) {
    std::vector<TileId> tiles;
    for (const Cell cell : material.tiles) {
        if (const TileId tile = model.knowledge().tiles.idOf(cell); tile != noTile) {
            tiles.push_back(tile);
        }
    }
    if (!tiles.empty()) {
        return Painter(model.knowledge(), current.level, tiles).cover(stroke, tiles);
    }

    // A tile that is newer than the model is painted as by the plain brush.
    TilePattern pattern = TilePattern::blank(mapColumns, mapRows);
    if (!material.tiles.empty()) {
        for (const CellPos pos : stroke.cells()) {
            pattern.at(pos.column, pos.row) = material.representative();
        }
    }
    return pattern;
}

TilePattern paintSmart(const TerrainModel& model, CurrentLevel current, const CellSet& stroke, Cell tile) {
    const Knowledge& knowledge = model.knowledge();
    const TileId sample = knowledge.tiles.idOf(tile);
    if (sample != noTile && stroke.count() > 1 && isLinePiece(knowledge, sample)) {
        return Painter(knowledge, current.level, std::array{sample}).drawLine(stroke, sample);
    }
    return paintMaterial(model, current, stroke, {{}, {tile}});
}

} // namespace raptor
