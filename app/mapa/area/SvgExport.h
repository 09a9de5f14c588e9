#pragma once

#include "app/mapa/area/Area.h"

namespace raptor::mapa {

/// The area seen from above, with +x to the right and +y up, and each object as a labelled dot.
std::string writeSvg(const Area& area);

} // namespace raptor::mapa
