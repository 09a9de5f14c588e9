#pragma once

#include "core/terrain/learn/Catalogue.h"

#include <map>

namespace raptor::terrain {

struct SketchedCell {
    Thumbnail look;
    /// The very tile, for a part of a building or another target.
    TileId target = noTile;
};

using Sketch = std::map<CellPos, SketchedCell>;

/// A rough picture of new terrain for `area` of `level`, pieced together from mirrored and shifted stretches of
/// `style`. It carries the style's large shapes and its mix of land, water and buildings, which a choice made tile by
/// tile would lose. Cells for which the style has no known tile are left out.
Sketch sketchTerrain(const Catalogue& tiles, const Grid& level, const CellSet& area, const Grid& style,
                     std::uint32_t seed);

} // namespace raptor::terrain
