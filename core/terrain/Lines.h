#pragma once

#include "core/edit/TilePattern.h"
#include "core/terrain/TerrainModel.h"

namespace raptor {

/// A road, pipe, fence or river: tiles that go on from each other, with the same ground on both sides.
struct TerrainLine {
    /// From its looks: "Road", "Pipe", "River", "Road 2". Unique within a bank.
    std::string name;
    /// A short stretch of it, for a button.
    TilePattern icon;
    /// For `paintSmart`: a straight piece, or the paving of a road that has its verges in other tiles.
    Cell tile;

    bool operator==(const TerrainLine&) const = default;
};

/// One for each kind of line that the levels have. The order does not depend on how much each is used.
std::vector<TerrainLine> findLines(const TerrainModel& model, int bank);

} // namespace raptor
