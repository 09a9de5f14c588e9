#pragma once

#include "app/mapa/area/Area.h"

namespace raptor::mapa {

/// Wavefront OBJ in the game's own axes: the surfaces as triangles and lines, then each object as a named point.
std::string writeObj(const Area& area);

} // namespace raptor::mapa
