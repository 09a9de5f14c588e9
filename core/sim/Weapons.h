#pragma once

#include "core/sim/Gear.h"
#include "core/sim/Line.h"
#include "core/sim/SoundCue.h"

namespace raptor {

inline constexpr int playerShotLimit = 70;

enum class ShotPath : std::uint8_t { Up, Line, Ray, Beam };

/// What a weapon can hit, as bits.
namespace reach {
inline constexpr int air = 1;
inline constexpr int ground = 2;
inline constexpr int tiles = 4;
} // namespace reach

struct WeaponRules {
    /// Frames from one launch to the next.
    int period = 1;
    ShotPath path = ShotPath::Up;
    int firstSpeed = 0;
    int topSpeed = 0;
    int damage = 0;
    int reaches = 0;
    SoundCue sound = SoundCue::Gun;
    bool doublesOnTraining = false;
};

const WeaponRules& rulesOf(Gear weapon);

/// A shot, beam or ray of the player's.
struct PlayerShot {
    Gear weapon = Gear::MachineGuns;
    /// A flying shot that has hit an enemy goes in its next turn, and one that is over in this.
    bool spent = false;
    bool over = false;
    /// A dumbfire missile before it turns upward.
    bool inFirstStage = false;
    /// The top left corner of its picture, which is also where a flying shot strikes.
    Pixel position;
    /// The centre of a flying shot in its next turn; the foot of a beam as it was fired; the end of a ray.
    Pixel point;
    Line line;
    int step = 0;
    int speed = 0;
    /// The picture shown, and the one for its next turn.
    int cel = 0;
    int nextCel = 0;
    /// For a beam: the centre of the ship as it was fired, and the y at which it ends.
    Pixel firedFrom;
    int top = -24;

    bool operator==(const PlayerShot&) const = default;
};

} // namespace raptor
