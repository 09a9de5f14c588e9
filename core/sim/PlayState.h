#pragma once

#include "core/sim/Generator.h"
#include "core/sim/Hold.h"
#include "core/sim/PlayerShip.h"
#include "core/sim/Weapons.h"

namespace raptor {

/// The frames that follow a megabomb's detonation. The last of them looks normal.
inline constexpr int flashFrames = 20;

/// What a destroyed enemy has dropped.
struct Pickup {
    Gear gear = Gear::Energy;
    /// The number of the actor that dropped it.
    int actor = 0;
    /// The point that the ship must cover. It falls a pixel a frame.
    Pixel anchor;
    /// Where it shows, wobbling round the anchor.
    Pixel spot;
    int phase = 0;
    /// The picture shown, and the one for its next turn.
    int cel = 0;
    int nextCel = 0;
    /// 0 in the frame in which it is dropped.
    int age = -1;
    /// Money lingers as a credit sign.
    std::optional<int> collectedFrame;

    bool operator==(const Pickup&) const = default;
};

/// The player's side of a flight. In the reference flight only `ship` is used.
struct PlayState {
    PlayerShip ship;
    /// The ship as this frame draws it. Flying off moves it once more after that.
    PlayerShip shownShip;
    Hold hold;
    int energy = fullEnergy;
    std::uint32_t credits = 0;
    bool invulnerable = false;
    /// Both oldest first.
    std::vector<PlayerShot> shots;
    std::vector<Pickup> pickups;
    Generator generator;

    /// By weapon: the frame in which it can launch again.
    std::array<int, weaponCount> readyFrames{};
    /// The last frame in which the machine guns or the micro missiles launched, which lights the night ship.
    std::optional<int> gunFlashFrame;
    /// Counts toward the next point of recharge.
    int idleFrames = 0;
    bool cycleWasDown = false;
    bool megabombWasDown = false;
    /// Set as the ship flies off.
    bool controlsLocked = false;
    /// The last frame that draws a ship which has blown up.
    std::optional<int> blownUpFrame;

    /// 1..flashFrames during a megabomb's flash, else 0.
    int flashFrame = 0;
    bool detonated = false;
    bool warningLight = true;
    bool showsWarnings = false;
    /// Unless it is 0, the warnings report a lost weapon.
    int lostWeaponNotice = -1;

    bool operator==(const PlayState&) const = default;
};

} // namespace raptor
