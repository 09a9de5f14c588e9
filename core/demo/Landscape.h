#pragma once

#include "core/demo/MissionPlan.h"
#include "core/demo/TileSet.h"
#include "core/format/Level.h"

namespace raptor::demo {

/// A row of a scene, where it falls on the map.
struct SceneRow {
    std::string_view landscape;
    std::string_view units;
    bool isMirrored = false;
};

/// One for each row of the map, row 0 first.
std::vector<SceneRow> unroll(const MissionPlan& mission);

/// Fills the level's cells. Throws if the scenes call for a tile that the set lacks, or would leave a seam.
void layTiles(Level& level, const MissionPlan& mission, const TileSet& tiles);

} // namespace raptor::demo
