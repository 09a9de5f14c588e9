#pragma once

#include "core/demo/art/Easel.h"
#include "core/sim/Gear.h"

#include <functional>
#include <optional>
#include <string_view>

namespace raptor::demo {

enum ShotType : std::uint8_t { Aimed, Down, DownLeft, DownRight, Missile, Laser, Mine, Plasma };
enum Blast : std::uint8_t { SmallAir, MediumAir, LargeAir, SmallGround, MediumGround, LargeGround, BossBlast };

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
    std::optional<Gear> pickup;
    std::vector<Gun> guns;
    Rhythm rhythm;
    std::vector<Flame> flames;
    /// Its guns wait for the animation to play once.
    bool opensFirst = false;
};

/// In the order of Foe.
std::vector<Design> enemyDesigns();

} // namespace raptor::demo
