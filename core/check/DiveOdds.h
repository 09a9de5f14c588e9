#pragma once

#include "core/check/Validators.h"

namespace raptor::check {

/// The places of the ship at which dives are tried, evenly from wall to wall.
inline constexpr int spotColumns = 15;
inline constexpr int spotRows = 11;
using BySpot = std::array<int, std::size_t{spotColumns} * spotRows>;

/// An enemy that spawns in a level, and how long it lives if nobody destroys it.
struct Lifespan {
    int actor = 0;
    int spawnFrame = 0;
    /// It counts toward the limit up to and including this frame. For a diver, this is an upper bound.
    int lastFrame = 0;
    /// For a diver: the frame in which it takes aim, and its motion just before.
    int aimFrame = 0;
    std::optional<Motion> beforeAim;
    /// For a diver, once tryDives() has been called: its last frame with the ship at each spot.
    std::shared_ptr<const BySpot> lastFrames;

    /// Whether the ship has a say in its being alive then.
    bool divesBefore(int frame) const { return beforeAim && aimFrame < frame; }
    void tryDives();
};

/// In the order of spawning.
std::vector<Lifespan> lifespansOf(const FlownLevel& level);

/// How many divers the ship can still keep alive until a frame, by where it is and when. It knows how fast the ship
/// is, but nothing of ramming. Values are in `perEnemy`ths, less a little for the way that is left to fly.
class DiveOdds {
public:
    static constexpr int perEnemy = 4096;
    static constexpr int stageFrames = 4;

    /// Stage 0 is at `firstFrame`, and the last at or after `frame`. The dives must have been tried.
    DiveOdds(std::span<const Lifespan> lives, int firstFrame, int frame);

    /// For the divers that take aim after a stage: the best of the spots round this position of the ship.
    int best(int stage, Pixel ship) const;
    /// A blend of those spots, which also counts the divers that take aim on the way to that stage.
    int likelyOnArrival(int stage, Pixel ship) const;

private:
    std::vector<BySpot> after_;
    std::vector<BySpot> onArrival_;
};

} // namespace raptor::check
