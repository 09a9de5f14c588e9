#pragma once

#include "core/base/Screen.h"
#include "core/sim/Gear.h"

#include <vector>

namespace raptor {

inline constexpr int levelTilt = 3;
inline constexpr int fullEnergy = 100;

struct ShipPlace {
    /// The top left corner, on the screen.
    Pixel position;
    /// 0..6, from banking right to banking left.
    int tilt = levelTilt;

    bool operator==(const ShipPlace&) const = default;
};

/// What is held down in one frame. Count a key that was tapped since the last frame as down.
struct Input {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool fire = false;
    /// These two act in the frame in which they go down.
    bool cycle = false;
    bool megabomb = false;
    /// The special whose select key is down.
    std::optional<Gear> select;
    /// Steers toward this point of the screen, in place of the keys.
    std::optional<Pixel> pointer;
    /// Puts the ship there without steering, as recordings and what-ifs do.
    std::optional<ShipPlace> place;

    bool operator==(const Input&) const = default;
};

/// What the player starts with.
struct Loadout {
    /// Gained in this order, as far as the hold and the game allow. Neither energy nor money.
    std::vector<Gear> items{Gear::MachineGuns};
    /// 1..100
    int energy = 75;
    /// The points of the first phase shield, 0..100.
    int shield = fullEnergy;
    /// Selected if it is held; otherwise the first special gained is.
    std::optional<Gear> special;
    std::uint32_t credits = 10'000;
    /// Hits cost no energy and no weapon. They are still logged, so this is how danger is measured.
    bool invulnerable = false;

    bool operator==(const Loadout&) const = default;
};

inline Loadout newPilot() {
    return {};
}

} // namespace raptor
