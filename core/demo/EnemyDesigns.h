#pragma once

#include "core/demo/art/Easel.h"

#include <functional>
#include <string_view>

namespace raptor::demo {

enum ShotType : std::uint8_t { Aimed, Down, DownLeft, DownRight, Missile, Laser, Mine, Plasma };
enum Blast : std::uint8_t { SmallAir, MediumAir, LargeAir, SmallGround, MediumGround, LargeGround, BossBlast };
enum Pickup : std::int8_t {
    Nothing = -1,
    PlasmaCannon = 1,
    MicroMissiles = 2,
    Minigun = 4,
    MissilePods = 6,
    AirMissiles = 7,
    Megabomb = 11,
    PulseCannon = 12,
    PhaseShield = 15,
    Energy = 16,
    Scanner = 17,
    Credits = 21
};

struct Gun {
    ShotType shot;
    Point muzzle;
};

struct Flame {
    int left;
    int bottom;
    int width;
};

/// Volleys in a burst, idle frames between them, and frames between bursts.
struct Rhythm {
    int volleys = 1;
    int gap = 0;
    int pause = 40;
};

struct Look {
    std::string_view name;
    std::function<Canvas(int frame)> paint;
    int frames;
};

/// An enemy type as it is designed, before it becomes a record and pictures.
struct Design {
    Look look;
    int flight;
    int speed;
    std::vector<Point> path;
    int hits;
    Blast blast;
    Pickup pickup = Nothing;
    std::vector<Gun> guns;
    Rhythm rhythm;
    std::vector<Flame> flames;
    /// Its guns wait for the animation to play once.
    bool opensFirst = false;
};

/// In the order of Foe.
std::vector<Design> enemyDesigns();

} // namespace raptor::demo
