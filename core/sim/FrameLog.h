#pragma once

#include "core/sim/Fault.h"
#include "core/sim/Gear.h"
#include "core/sim/SoundCue.h"

namespace raptor {

struct Spawn {
    int actor = 0;
    int strength = 0;
};

struct Removal {
    int actor = 0;
    bool destroyed = false;
    /// The middle of the enemy, on the screen.
    Pixel place;
};

enum class HitCause : std::uint8_t { Shot, Laser, Ram };

/// A hit on the player. An invulnerable one is hit too, but nobody is while a level ends or just after a late start.
struct PlayerHit {
    int actor = 0;
    /// Halved on Training, and however little energy or shield there was to take.
    int damage = 0;
    HitCause cause = HitCause::Shot;
};

/// A pickup that was collected, or fell off the screen.
struct PickupEnd {
    Gear gear = Gear::Energy;
    /// The actor that dropped it.
    int actor = 0;
    bool collected = false;
    /// On the screen.
    Pixel place;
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
    /// These three only in play, and the sounds only with its looks on.
    std::vector<PlayerHit> hits;
    std::vector<PickupEnd> pickups;
    std::vector<SoundEvent> sounds;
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
        hits.clear();
        pickups.clear();
        sounds.clear();
        mostEnemies = 0;
    }
};

} // namespace raptor
