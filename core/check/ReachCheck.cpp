#include "core/check/Phrases.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

std::string reasonWords(const LoadedType& type) {
    const EnemyType& record = *type.record;
    if (type.width < 3 || type.height < 3) {
        return "is too small to be hit";
    }
    if (record.isGround()) {
        return "rests off the screen once the map stops";
    }
    if (record.flighttype < flight::patrol || record.flighttype > flight::dive) {
        return fmt::format("has the unknown flight type {}, so it stays off the screen", record.flighttype);
    }
    return record.movespeed == 0 ? "has a speed of 0, so it stays off the screen" : "patrols off the screen";
}

} // namespace

void checkReach(const FlownLevel& level, Findings& findings) {
    std::map<TypeRef, std::vector<int>> stranded;
    for (const Enemy& enemy : level.flight.enemies()) {
        if (enemy.staysOutOfReach(level.flight.frame())) {
            stranded[enemy.type().ref].push_back(enemy.actor());
        }
    }
    for (const auto& [ref, actors] : stranded) {
        const LoadedType& type = *level.mission().actors()[actors.front()].type;
        Problem problem = problemOfType("enemy-out-of-reach", Severity::Warning, actors, level.mission());
        problem.message = fmt::format("{} may keep the level from ending: {} never leaves, and {}", actorWords(problem),
                                      typeWords(type), reasonWords(type));
        problem.frame = level.summary.actors[actors.front()].spawnFrame;
        findings.push_back({std::move(problem)});
    }
}

} // namespace raptor::check
