#pragma once

#include "core/terrain/Seams.h"
#include "core/terrain/solve/Solver.h"

namespace raptor::terrain {

/// With every cell up to `distance` away, diagonals included.
CellSet grown(const CellSet& area, int distance);
CellSet cellsOf(Seam seam);
/// Without the cells whose tiles the model does not know, which the tools leave alone.
CellSet knownCells(const Grid& grid, const CellSet& area);

/// Whether a cell belongs together with the one on that side of it.
using Bond = std::function<bool(TileId tile, Side side, TileId other)>;
/// The groups of two or more cells that bonds hold together. Each starts with its first cell in reading order.
std::vector<std::vector<CellPos>> bondedGroups(const Grid& level, const Bond& bond);

bool isSeam(const Fit& fit, const Grid& grid, Seam seam);
/// Row by row.
std::vector<Seam> seamsTouching(const Fit& fit, const Grid& grid, const CellSet& area);

/// Solves the part of `area` around each seam again, with weaker wishes, and keeps what leaves fewer seams. Gives up
/// after `attempts` of them. Returns false if it was stopped.
bool repair(const Choices& choices, const Wishes& wishes, const CellSet& area, int attempts, const Thoroughness& effort,
            Grid& grid);

/// Where no transition exists, a search puts in odd tiles that only soften the seam. This takes back each change in
/// `area` that touches a seam and saves none.
void undoVainChanges(const Fit& fit, const Grid& before, const CellSet& area, Grid& after);

/// The tiles of `area` as a pattern the size of the map.
TilePattern patternOf(const Catalogue& tiles, const Grid& grid, const CellSet& area);
CellSet changedCells(const Grid& before, const Grid& after);

} // namespace raptor::terrain
