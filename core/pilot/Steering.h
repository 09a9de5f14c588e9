#pragma once

#include "core/pilot/Lookout.h"
#include "core/pilot/Skill.h"

namespace raptor {

/// For how many frames to hold a key on each axis. Below 0 it is left or up.
struct Move {
    int across = 0;
    int down = 0;

    /// The keys that are down in one of its frames, from 0.
    Input keysAt(int frame) const {
        return {.left = frame < -across, .right = frame < across, .up = frame < -down, .down = frame < down};
    }
};

/// The move that looks best to a pilot: out of harm's way, toward a pickup, under a target. It begins after the
/// pilot's delay, and `ship` is as it will be by then.
Move chooseMove(const Flight& flight, std::span<const SeenEnemy> enemies, PlayerShip ship, const Reflexes& reflexes,
                Generator& chance);

} // namespace raptor
