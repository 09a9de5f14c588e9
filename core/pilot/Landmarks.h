#pragma once

#include "core/pilot/Effort.h"
#include "core/sim/Flight.h"

namespace raptor {

/// What is worth a mark beside the map. Each list is in the order of flight, and holds only what spawns.
struct Landmarks {
    /// Rows that the ship passes over, as in a Rating's curves. Both ends count.
    struct Rows {
        int top = 0;
        int bottom = 0;
    };
    struct Drop {
        int actor = 0;
        /// The actor's own, held to the map.
        int row = 0;
        Gear gear = Gear::Energy;
    };
    struct Boss {
        int actor = 0;
        /// From its appearing to its end.
        Rows rows;
    };

    /// Without the small change.
    std::vector<Drop> drops;
    std::vector<Boss> bosses;
    /// Where no enemy is in view for `quietSeconds` or more.
    std::vector<Rows> quiet;
};

inline constexpr int quietSeconds = 8;

/// From one flight of the regular pilot. `loaded` is at frame 0. Nothing if the effort was cancelled.
std::optional<Landmarks> findLandmarks(const Flight& loaded, const Effort& effort = {});

} // namespace raptor
