#pragma once

#include "core/sim/Input.h"

namespace raptor {

/// The centre of the player's ship as a level starts, and throughout the reference flight.
inline constexpr Pixel playerStart{160, 176};
inline constexpr int playerSize = 32;
/// From the ship's corner to its centre.
inline constexpr Pixel halfShip{playerSize / 2, playerSize / 2};
/// The least and the greatest position of the ship.
inline constexpr Pixel nearWalls{5, 0};
inline constexpr Pixel farWalls{282, 160};
inline constexpr int tiltCount = 7;

/// How far from the centre the ship's parts are at one tilt.
struct ShipSpans {
    int engines = 0;
    int innerGuns = 0;
    int middleGuns = 0;
    int outerGuns = 0;
};

/// Where the player's ship is, and how it answers the controls. A copy can be flown ahead to try out keys.
struct PlayerShip {
    /// The top left corner.
    Pixel position = playerStart - halfShip;
    Pixel velocity;
    int tilt = levelTilt;

    Pixel centre() const { return position + halfShip; }
    ShipSpans spans() const;

    /// Sets the velocity from the keys or the pointer.
    void steer(const Input& input);
    /// The walls are gone while a level is ending.
    void move(bool hasWalls = true);

    bool operator==(const PlayerShip&) const = default;
};

} // namespace raptor
