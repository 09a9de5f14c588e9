#include "core/terrain/Structures.h"
#include "core/terrain/solve/Areas.h"
#include "core/terrain/solve/Painter.h"

namespace raptor {

TilePattern placeStructure(const TerrainModel& model, CurrentLevel current, const Structure& structure,
                           CellPos origin) {
    using namespace terrain;
    const Knowledge& knowledge = model.knowledge();
    Level stamped = current.level;
    paintPattern(stamped, structure.pattern, origin);
    const Grid grid = knowledge.tiles.gridOf(stamped);
    const CellSet footprint = structure.pattern.footprint(origin);
    const CellSet known = knownCells(grid, footprint);
    std::vector<TileId> paint;
    for (const CellPos pos : known.cells()) {
        paint.push_back(grid.at(pos));
    }
    TilePattern pattern = paint.empty() ? TilePattern::blank(mapColumns, mapRows)
                                        : Painter(knowledge, current.level, paint).place(known, grid);
    for (const CellPos pos : (footprint - known).cells()) {
        pattern.at(pos.column, pos.row) = stamped.at(pos);
    }
    return pattern;
}

} // namespace raptor
