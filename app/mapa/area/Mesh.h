#pragma once

#include "app/mapa/area/Area.h"

namespace raptor::mapa {

/// A surface in the shapes that other formats have. All are vertex indices.
struct Mesh {
    /// Each turns the same way as the first of its primitive. Those that repeat a vertex, which only join strips, are
    /// left out.
    std::vector<std::array<std::uint8_t, 3>> triangles;
    /// Line primitives, then borders; each has at least two vertices.
    std::vector<Bytes> lines;
    Bytes points;
};

/// Indices left over after a primitive's last whole shape are dropped.
Mesh meshOf(const Surface& surface);

/// Throws, naming it, if a vertex or an object's position is infinite or not a number.
void requireFinitePositions(const Area& area);

} // namespace raptor::mapa
