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

/// `shown` with every entry in its place, followed by those of `found` that it lacks. Both are of one bank.
std::vector<Structure> mergeStructures(const TerrainModel& model, std::vector<Structure> shown,
                                       std::span<const Structure> found);

/// The structure with its top left corner at `origin`, on the ground that is there as far as the bank has the tiles.
/// Returns the cells to change as a pattern the size of the map. Quick enough for each move of the pointer.
TilePattern placeStructure(const TerrainModel& model, CurrentLevel current, const Structure& structure, CellPos origin);

} // namespace raptor
