#pragma once

#include "core/edit/TilePattern.h"
#include "core/terrain/TerrainModel.h"

namespace raptor {

/// A building, bridge or island of several tiles from the levels.
struct Structure {
    /// Cells that only hold its surroundings are absent.
    TilePattern pattern;
    int occurrences = 0;
};

/// The structures that start with a tile of the bank, best first: those that recur, then whole ones seen once.
std::vector<Structure> findStructures(const TerrainModel& model, int bank);

} // namespace raptor
