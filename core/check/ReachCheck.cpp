#include "core/check/Phrases.h"
#include "core/check/Reach.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

/// Where an enemy is in the end, if it never leaves and the guns never reach it there.
std::optional<PixelBox> strandedAt(Enemy enemy, int frame, PixelBox reach) {
    const EnemyType& record = enemy.record();
    if ((record.flighttype == flight::oneWay || record.flighttype == flight::dive) && record.movespeed > 0) {
        return std::nullopt;
    }
    // The way to a patrol does not count, so look at ever longer stretches until one holds a whole round.
    bool isReached = false;
    for (int stretch = 64; stretch < 4 * lastFlightFrame; stretch *= 4) {
        const Motion start = enemy.motion();
        isReached = false;
        for (int wait = 0; wait < stretch; ++wait) {
            if (enemy.move(++frame, playerStart) != MoveResult::Stays) {
                return std::nullopt;
            }
            isReached = isReached || isInReach(enemy, reach);
            if (enemy.motion() == start) {
                return isReached ? std::nullopt : std::optional(enemy.hitBox());
            }
        }
    }
    return isReached ? std::nullopt : std::optional(enemy.hitBox());
}

std::string_view sideWords(PixelBox box, PixelBox reach) {
    if (box.y >= reach.y + reach.height) {
        return "below";
    }
    return box.x >= reach.x + reach.width || box.x + box.width <= reach.x ? "to the side of" : "above";
}

std::string reasonWords(const LoadedType& type, std::string_view side) {
    const EnemyType& record = *type.record;
    if (type.width < 3 || type.height < 3) {
        return "is too small to be hit";
    }
    const std::string place = fmt::format("{} the reach of the guns", side);
    if (record.isGround()) {
        return fmt::format("is {} once the map stops", place);
    }
    if (record.flighttype < flight::patrol || record.flighttype > flight::dive) {
        return fmt::format("has the unknown flight type {}, so it stays {}", record.flighttype, place);
    }
    return (record.movespeed == 0 ? "has a speed of 0, so it stays " : "patrols ") + place;
}

} // namespace

void checkReach(const FlownLevel& level, Findings& findings) {
    const PixelBox reach = gunReach(level.mission());
    std::map<TypeRef, std::vector<int>> stranded;
    std::map<int, PixelBox> places;
    for (const Enemy& enemy : level.flight.enemies()) {
        if (const std::optional<PixelBox> place = strandedAt(enemy, level.flight.frame(), reach)) {
            stranded[enemy.type().ref].push_back(enemy.actor());
            places[enemy.actor()] = *place;
        }
    }
    for (const auto& [ref, actors] : stranded) {
        const LoadedType& type = *level.mission().actors()[actors.front()].type;
        Problem problem = problemOfType("enemy-out-of-reach", Severity::Warning, actors, level.mission());
        problem.message = fmt::format("{} may keep the level from ending: {} never leaves, and {}", actorWords(problem),
                                      typeWords(type), reasonWords(type, sideWords(places[actors.front()], reach)));
        problem.frame = level.summary.actors[actors.front()].spawnFrame;
        findings.push_back({std::move(problem)});
    }
}

} // namespace raptor::check
