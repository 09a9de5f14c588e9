#pragma once

#include "core/terrain/Seams.h"
#include "core/terrain/solve/Solver.h"

namespace raptor::terrain {

/// With every cell up to `distance` away, diagonals included.
CellSet grown(const CellSet& area, int distance);
CellSet cellsOf(Seam seam);
/// Without the cells whose tiles the model does not know, which the tools leave alone.
CellSet knownCells(const Grid& grid, const CellSet& area);

bool isSeam(const Fit& fit, const Grid& grid, Seam seam);
/// Row by row.
std::vector<Seam> seamsTouching(const Fit& fit, const Grid& grid, const CellSet& area);

/// Solves the part of `area` around each seam again, with weaker wishes, and keeps what leaves fewer seams. Gives up
/// after `attempts` of them. Returns false if it was stopped.
bool repair(const Fit& fit, const Wishes& wishes, const CellSet& area, int attempts, const Effort& effort, Grid& grid);

/// The tiles of `area` as a pattern the size of the map.
TilePattern patternOf(const Catalogue& tiles, const Grid& grid, const CellSet& area);
CellSet changedCells(const Grid& before, const Grid& after);

} // namespace raptor::terrain
