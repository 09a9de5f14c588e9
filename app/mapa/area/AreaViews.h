#pragma once

#include "app/mapa/area/Area.h"

namespace raptor::mapa {

/// The header, the counts and each object, for people and for scripts.
std::string infoText(const Area& area);
std::string infoJson(const Area& area);

/// Wavefront OBJ in the game's own axes: the surfaces as triangles and lines, then each object as a named point.
std::string writeObj(const Area& area);

/// The area seen from above, with +x to the right and +y up, and each object as a labelled dot.
std::string writeSvg(const Area& area);

} // namespace raptor::mapa
