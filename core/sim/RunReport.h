#pragma once

#include "core/sim/Flight.h"

namespace raptor {

/// What came of a played flight. Its places are map pixels, and may lie a little outside the map.
struct RunReport {
    struct Hit {
        int frame = 0;
        /// The centre of the ship.
        Pixel place;
        int damage = 0;
        int actor = 0;
        HitCause cause = HitCause::Shot;
    };
    struct Escape {
        int frame = 0;
        /// The middle of the enemy as it left.
        Pixel place;
        int actor = 0;
    };
    struct Drop {
        int frame = 0;
        /// Where it was collected, or last seen.
        Pixel place;
        Gear gear = Gear::Energy;
        /// The actor that dropped it.
        int actor = 0;
    };

    int startFrame = 0;
    int lastFrame = 0;
    /// The centre of the ship in each frame from `startFrame` to `lastFrame`.
    std::vector<Pixel> trail;
    std::vector<Hit> hits;
    std::vector<Escape> escapes;
    std::vector<Drop> collected;
    /// Those that fell off the screen, or were still falling when the level ended.
    std::vector<Drop> missed;

    int kills = 0;
    /// Those that spawned, or were alive at the start.
    int enemies = 0;
    std::int64_t damage = 0;
    std::int64_t creditsEarned = 0;
    /// Outcome::Flying if the input ended first.
    Outcome outcome = Outcome::Flying;
    /// What ended it, if it would have ended the real game.
    std::optional<Fault> failure;

    double seconds() const { return (lastFrame - startFrame) / framesPerSecond; }

    /// Adds the flight's current frame. Call it just after takeOver(), and after every step.
    void record(const Flight& flight);

private:
    std::uint32_t credits_ = 0;
};

} // namespace raptor
