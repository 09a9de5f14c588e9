#pragma once

#include "core/edit/TilePattern.h"
#include "core/terrain/Materials.h"

namespace raptor {

// Both return the cells to change as a pattern the size of the map: `paintPattern(level, result, {0, 0})`. They are
// deterministic. During a drag, call them with the level as it was before the drag and the whole stroke so far.

/// Covers `stroke` with the material, and turns cells up to two away from it into the transitions that it needs.
TilePattern paintMaterial(const TerrainModel& model, CurrentLevel current, const CellSet& stroke,
                          const Material& material);

/// The same with one tile. Where the stroke is more than one cell and the tile is a piece of a line, such as a road or
/// a shore, the stroke gets the straights and corners of that line that follow its shape.
TilePattern paintSmart(const TerrainModel& model, CurrentLevel current, const CellSet& stroke, Cell tile);

} // namespace raptor
