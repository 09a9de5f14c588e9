#pragma once

#include "core/demo/art/Terrain.h"

#include <span>

namespace raptor::demo {

/// Something built on a block of tiles.
struct Structure {
    /// What stands for it in a scene.
    char symbol;
    Ground ground;
    int columns;
    int rows;
    /// Of each tile; 0 if it cannot be destroyed.
    int strength;
    int bounty;
    void (*paint)(Canvas&);
};

/// In an order that fills rows of 8 tiles when each destructible one is followed by its wreck.
std::span<const Structure> structures();

} // namespace raptor::demo
