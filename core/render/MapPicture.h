#pragma once

#include "core/format/Picture.h"
#include "core/project/Project.h"

namespace raptor {

enum class MapActors : std::uint8_t { Hidden, Shown };

/// A whole map as a 288x4800 block, row 0 at the top. Actors of every gate show their first picture, centred on their
/// cell, with air above ground. Missing tiles are colour 0, and actors without a picture are left out.
Picture renderMap(const Project& project, const Level& level, MapActors actors = MapActors::Shown);

} // namespace raptor
