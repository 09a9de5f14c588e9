#pragma once

#include "core/terrain/solve/Taste.h"

namespace raptor::terrain {

/// The stroke with a cell added at each diagonal step, because a line of tiles goes on only across sides.
CellSet withCorners(const CellSet& stroke);

/// Wishes for the pieces of the road, shore or pipe that `sample` belongs to, each open towards the stroke's
/// neighbouring cells and towards the same line in `level`, and closed elsewhere.
Wishes lineWishes(const Knowledge& knowledge, const Taste& taste, const Grid& level, const CellSet& stroke,
                  TileId sample);

} // namespace raptor::terrain
