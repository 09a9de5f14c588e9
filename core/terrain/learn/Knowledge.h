#pragma once

#include "core/terrain/learn/Plains.h"

namespace raptor::terrain {

struct LearntLevels {
    std::vector<MapSlot> slots;
    std::vector<Grid> grids;

    /// Null for a map that was not learnt.
    const Grid* find(std::string_view map) const;
};

/// What a TerrainModel holds.
struct Knowledge {
    Knowledge(Catalogue catalogue, LearntLevels learnt);
    /// `fit` refers to `tiles`.
    Knowledge(const Knowledge&) = delete;
    Knowledge& operator=(const Knowledge&) = delete;

    Catalogue tiles;
    LearntLevels levels;
    Fit fit;
    std::vector<Plain> plains;
    std::vector<std::bitset<4>> openSides;
};

} // namespace raptor::terrain
