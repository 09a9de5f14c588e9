#include "core/sim/Summary.h"

namespace raptor {

void FlightSummary::record(const Flight& flight) {
    const FrameLog& log = flight.log();
    lastFrame = flight.frame();
    outcome = flight.outcome();
    if (lastFrame == 0) {
        actors.resize(flight.mission().actors().size());
        load.reserve(lastFlightFrame + 1);
    }
    load.push_back({log.mostEnemies, countOf(flight.shots())});
    if (log.mostEnemies > peakEnemies) {
        peakEnemies = log.mostEnemies;
        peakFrame = lastFrame;
    }
    peakShots = std::max(peakShots, load.back().shots);
    for (const Spawn& spawn : log.spawns) {
        actors[spawn.actor].spawnFrame = lastFrame;
        ++enemies;
        hitPoints += spawn.strength;
        bounty += flight.mission().actors()[spawn.actor].type->record->money;
    }
    for (const Removal& removal : log.removals) {
        actors[removal.actor].removalFrame = lastFrame;
    }
    faults.insert(faults.end(), log.faults.begin(), log.faults.end());
}

FlightSummary flyToEnd(Flight& flight) {
    FlightSummary summary;
    do {
        summary.record(flight);
    } while (flight.step());
    return summary;
}

std::array<LevelStats, difficulties.size()> levelStats(const Project& project, std::string_view map,
                                                       FlightOptions options) {
    std::array<LevelStats, difficulties.size()> stats;
    std::ranges::transform(difficulties, stats.begin(), [&](Difficulty difficulty) {
        options.difficulty = difficulty;
        Flight flight(project, map, options);
        const FlightSummary summary = flyToEnd(flight);
        return LevelStats{difficulty, summary.enemies, summary.peakEnemies, summary.hitPoints, summary.bounty};
    });
    return stats;
}

} // namespace raptor
