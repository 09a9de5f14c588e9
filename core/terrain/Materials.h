#pragma once

#include "core/terrain/TerrainModel.h"

namespace raptor {

/// Tiles that look alike and cover whole areas of the levels.
struct Material {
    /// From its colour: "Water", "Grass", "Sand", "Ground", "Dark ground". Unique within a bank.
    std::string name;
    /// The most used first. Never empty.
    std::vector<Cell> tiles;

    /// For a button.
    Cell representative() const { return tiles.front(); }
};

/// The materials of a bank, the most used first. Empty if no level uses the bank.
std::vector<Material> findMaterials(const TerrainModel& model, int bank);

} // namespace raptor
