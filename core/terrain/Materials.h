#pragma once

#include "core/edit/CellSet.h"
#include "core/terrain/TerrainModel.h"

namespace raptor {

/// Tiles that look alike and cover whole areas of the levels.
struct Material {
    /// From its colour: "Water", "Grass", "Sand", "Ground", "Dark ground". Unique within a bank.
    std::string name;
    /// The most typical first. Never empty.
    std::vector<Cell> tiles;

    /// For a button.
    Cell representative() const { return tiles.front(); }
};

/// The materials of a bank, by kind and then from dark to light. Their names and order come from the pictures, not from
/// how much each is used. Empty if no level uses the bank.
std::vector<Material> findMaterials(const TerrainModel& model, int bank);

/// What a flood fill takes: the cells joined to `start` that hold any tile of its material, or its very tile if that
/// belongs to none. Empty for a place off the map.
CellSet materialArea(const TerrainModel& model, CurrentLevel current, CellPos start);

} // namespace raptor
