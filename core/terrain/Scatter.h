#pragma once

#include "core/edit/TilePattern.h"
#include "core/terrain/TerrainModel.h"

namespace raptor {

/// Single tiles of one kind, such as bushes or rocks, that stand alone on a material.
struct Scatter {
    /// From their looks: "Bushes", "Rocks". Unique within a bank.
    std::string name;
    /// For all the grounds that they come on. Never empty.
    std::vector<Cell> tiles;

    /// For a button.
    Cell representative() const { return tiles.front(); }
    bool operator==(const Scatter&) const = default;
};

/// The order does not depend on how much each is used.
std::vector<Scatter> findScatter(const TerrainModel& model, int bank);

/// Dots the bare ground of `stroke` with the tiles that were drawn for that ground. Returns the cells to change as a
/// pattern the size of the map. What a cell gets depends on the seed and the level, not on the rest of the stroke,
/// but a stroke of one cell always gets a tile if one fits.
TilePattern paintScatter(const TerrainModel& model, CurrentLevel current, const CellSet& stroke, const Scatter& scatter,
                         std::uint32_t seed);

} // namespace raptor
