#include "core/check/Fixes.h"
#include "core/check/Phrases.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

/// Empty if the type keeps within its arrays.
std::string overrunWords(const EnemyType& type) {
    if (type.numguns > maxGuns) {
        return fmt::format("has {} guns, but room for {}", type.numguns, maxGuns);
    }
    if (type.numengs > maxFlames) {
        return fmt::format("has {} flames, but room for {}", type.numengs, maxFlames);
    }
    if (type.numflight > maxWaypoints) {
        return fmt::format("has {} waypoints, but room for {}", type.numflight, maxWaypoints);
    }
    if (type.flighttype == flight::patrol && type.numflight < 1) {
        return "patrols without waypoints";
    }
    if (type.flighttype == flight::patrol && (type.repos < 0 || type.repos >= maxWaypoints)) {
        return fmt::format("turns its patrol at waypoint {}, which does not exist", type.repos);
    }
    return {};
}

void keepWithinArrays(EnemyType& type) {
    type.numguns = std::min(type.numguns, maxGuns);
    type.numengs = std::min(type.numengs, maxFlames);
    type.numflight = std::min(type.numflight, maxWaypoints);
    if (type.flighttype == flight::patrol) {
        type.numflight = std::max(type.numflight, 1);
        if (type.repos < 0 || type.repos >= maxWaypoints) {
            type.repos = std::clamp(type.repos, 0, type.numflight - 1);
        }
    }
}

Problem missingPicture(const LoadedType& type, const std::vector<int>& actors, const Mission& mission) {
    Problem problem = problemOfType("picture-missing", Severity::Warning, actors, mission);
    problem.message =
        fmt::format("the game skips {}: the picture of {} is not found", actorWords(problem), typeWords(type));
    if (const Item* otherCase = mission.project().item(type.record->iname.text())) {
        const ItemName name = otherCase->label().name;
        problem.fix = typeFix("Spell it " + name.printable(), type.ref, [name](EnemyType& it) { it.iname = name; });
    }
    return problem;
}

} // namespace

void checkEnemyTypes(const FlownLevel& level, Findings& findings) {
    const Mission& mission = level.mission();
    const auto hasOpenGate = [&](int actor) {
        return isGateOpen(mission.actors()[actor].actor.gate, mission.options().difficulty, mission.options().secrets);
    };
    for (const auto& [ref, actors] : actorsByType(mission, hasOpenGate)) {
        const LoadedType& type = *mission.actors()[actors.front()].type;
        if (!type.picture) {
            findings.push_back({missingPicture(type, actors, mission)});
        } else if (const std::string overrun = overrunWords(*type.record); !overrun.empty()) {
            Problem problem = problemOfType("array-overrun", Severity::Warning, actors, mission);
            problem.message =
                fmt::format("{} will act on stray data: {} {}", actorWords(problem), typeWords(type), overrun);
            problem.frame = level.summary.actors[actors.front()].spawnFrame;
            problem.fix = typeFix("Keep to what the type has room for", ref, keepWithinArrays);
            findings.push_back({std::move(problem)});
        }
    }
}

} // namespace raptor::check
