#pragma once

#include "core/terrain/learn/Fit.h"

namespace raptor::terrain {

/// The tiles of one material, the most typical first.
using Plain = std::vector<TileId>;

/// Whether it is about one colour all over.
bool isEven(const Thumbnail& look);

/// The materials of all banks.
std::vector<Plain> findPlains(const Catalogue& tiles, const Fit& fit);

/// For each tile, the sides that no material usually lies against, because a shore, road or wall goes on there.
std::vector<SideSet> findOpenSides(const Catalogue& tiles, const Fit& fit, std::span<const Plain> plains);

} // namespace raptor::terrain
