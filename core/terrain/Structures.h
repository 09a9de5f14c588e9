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

/// The structures that start with a tile of the bank: those that recur, and whole ones seen once. Buildings come first,
/// the largest leading. The order does not depend on how often each is used.
std::vector<Structure> findStructures(const TerrainModel& model, int bank);

} // namespace raptor
