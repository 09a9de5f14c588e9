#pragma once

#include "core/terrain/TerrainModel.h"

namespace raptor {

/// Every tile number of a bank once, with tiles that look alike next to each other. Takes some tens of milliseconds.
std::vector<int> orderByLikeness(const TerrainModel& model, int bank);

} // namespace raptor
