#pragma once

#include "core/sim/Flight.h"

namespace raptor {

struct FrameLoad {
    /// Counted just after spawning, as the game counts toward its limit.
    int enemies = 0;
    int shots = 0;
};

struct ActorLife {
    /// Nothing if it never spawns.
    std::optional<int> spawnFrame;
    /// Nothing if it never spawns, or is alive at the end.
    std::optional<int> removalFrame;
};

/// A whole flight in figures.
struct FlightSummary {
    /// By frame, from 0 to `lastFrame`.
    std::vector<FrameLoad> load;
    /// By actor number.
    std::vector<ActorLife> actors;
    /// In the order of events.
    std::vector<Fault> faults;
    int lastFrame = 0;
    Outcome outcome = Outcome::Flying;

    int peakEnemies = 0;
    /// The first frame with `peakEnemies`.
    int peakFrame = 0;
    int peakShots = 0;
    /// Totals over the enemies that spawn.
    int enemies = 0;
    std::int64_t hitPoints = 0;
    std::int64_t bounty = 0;

    /// Adds the flight's current frame. Call it for every frame in turn, from 0.
    void record(const Flight& flight);
};

/// Flies from frame 0 to the end, where it leaves `flight`.
FlightSummary flyToEnd(Flight& flight);

struct LevelStats {
    Difficulty difficulty = Difficulty::Training;
    int enemies = 0;
    int peakAlive = 0;
    std::int64_t hitPoints = 0;
    std::int64_t bounty = 0;
};

/// In the order of `difficulties`, each flown with `options` but for its difficulty. All 0 for a missing map.
std::array<LevelStats, difficulties.size()> levelStats(const Project& project, std::string_view map,
                                                       FlightOptions options = {});

} // namespace raptor
