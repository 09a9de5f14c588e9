#include "core/check/Fixes.h"
#include "core/check/Phrases.h"
#include "core/check/Reach.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

/// An energy explosion leaves small change too.
std::optional<Gear> anyDropOf(const EnemyType& type) {
    return dropOf(type) || type.exptype != explosion::energy ? dropOf(type) : Gear::Credits50;
}

constexpr std::string_view wrapWords = "the player's credits can fall below 0, and so wrap round to four billion";

/// Whether the ship can get at a pickup that the enemy drops where it is now. It falls, a pixel in that frame already.
bool dropsWithinWalls(const Enemy& enemy) {
    const Pixel anchor = enemy.dropPoint();
    return anchor.x > nearWalls.x && anchor.x < farWalls.x + playerSize && anchor.y + 1 < farWalls.y + playerSize;
}

void checkPickups(const FlownLevel& level, Findings& findings) {
    const Mission& mission = level.mission();
    const PixelBox reach = gunReach(mission);
    const auto canBeWon = [reach](const Enemy& enemy) {
        return dropsWithinWalls(enemy) && (enemy.strength() <= 0 || isInReach(enemy, reach));
    };
    const auto isLost = [&](int actor) {
        const std::optional<int> spawnFrame = level.summary.actors[actor].spawnFrame;
        return spawnFrame && anyDropOf(*mission.actors()[actor].type->record) &&
               !passes(mission, actor, *spawnFrame, canBeWon);
    };
    for (const auto& [ref, actors] : actorsByType(mission, isLost)) {
        const LoadedType& type = *mission.actors()[actors.front()].type;
        Problem problem = problemOfType("pickup-out-of-reach", Severity::Warning, actors, mission);
        problem.message = fmt::format("the pickup ({}) of {} cannot be collected: {} is never both within reach of "
                                      "the guns and above a place that the ship can get to",
                                      factsOf(*anyDropOf(*type.record)).name, actorWords(problem), typeWords(type));
        problem.frame = level.summary.actors[actors.front()].spawnFrame;
        findings.push_back({std::move(problem)});
    }
}

void checkMoney(const FlownLevel& level, Findings& findings) {
    const Mission& mission = level.mission();
    const auto costs = [&](int actor) {
        return level.summary.actors[actor].spawnFrame && mission.actors()[actor].type->record->money < 0;
    };
    for (const auto& [ref, actors] : actorsByType(mission, costs)) {
        const LoadedType& type = *mission.actors()[actors.front()].type;
        Problem problem = problemOfType("negative-reward", Severity::Warning, actors, mission);
        problem.message =
            fmt::format("{}: {} pays {} for {}", wrapWords, typeWords(type), type.record->money, actorWords(problem));
        problem.frame = level.summary.actors[actors.front()].spawnFrame;
        problem.fix = typeFix("Pay nothing", ref, [](EnemyType& it) { it.money = 0; });
        findings.push_back({std::move(problem)});
    }
}

void checkBounties(const FlownLevel& level, Findings& findings) {
    for (const auto& [pos, cell] : destructibleTiles(level, [](const LoadedCell& it) { return it.bounty < 0; })) {
        findings.push_back({{.code = "negative-reward",
                             .severity = Severity::Warning,
                             .message = fmt::format("{}: {} (row {}, column {}) pays {}", wrapWords,
                                                    tileWords(cell->tile), pos.row, pos.column, cell->bounty),
                             .row = pos.row,
                             .column = pos.column,
                             .tile = cell->tile,
                             .fix = fixOfBounty(cell->tile)}});
    }
}

} // namespace

void checkRewards(const FlownLevel& level, Findings& findings) {
    checkPickups(level, findings);
    checkMoney(level, findings);
    checkBounties(level, findings);
}

} // namespace raptor::check
