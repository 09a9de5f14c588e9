#pragma once

#include "core/check/Habitats.h"

namespace raptor::encounters {

/// The cells of a level, in rows `topRow` to `bottomRow`, whose ground is like that which a ground type has in the
/// game. One that drives starts at the edge, and needs its ground all the way across.
std::vector<CellPos> sitesFor(const Project& project, const Habitats& habitats, const Level& level, TypeRef type,
                              int topRow, int bottomRow);

} // namespace raptor::encounters
