#pragma once

#include "core/sim/Fault.h"

namespace raptor {

struct Spawn {
    int actor = 0;
    int strength = 0;
};

struct Removal {
    int actor = 0;
    bool destroyed = false;
};

/// What happened in one frame, each list in the order of events.
struct FrameLog {
    std::vector<CellPos> blownUp;
    std::vector<CellPos> wrecked;
    std::vector<Spawn> spawns;
    std::vector<Removal> removals;
    /// The anchors of the mines that were launched.
    std::vector<Pixel> mines;
    std::vector<Fault> faults;
    /// The enemies alive just after spawning, which is what counts toward the game's limit.
    int mostEnemies = 0;

    /// Keeps the memory, for the next frame.
    void clear() {
        blownUp.clear();
        wrecked.clear();
        spawns.clear();
        removals.clear();
        mines.clear();
        faults.clear();
        mostEnemies = 0;
    }
};

} // namespace raptor
