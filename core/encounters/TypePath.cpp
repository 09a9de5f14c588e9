#include "core/encounters/TypeProfile.h"
#include "core/sim/Enemy.h"

namespace raptor {
namespace {

/// Longer than any flight across the screen, and than a usual round of a patrol.
constexpr int longestTestFlight = 900;
constexpr int pixelsBetweenPoints = 5;

} // namespace

TypePath pathOfActor(const Mission& mission, int actor, int headRow) {
    const LoadedActor& loaded = mission.actors()[actor];
    if (!loaded.type || !loaded.type->picture) {
        return {};
    }
    const int firstFrame = frameOfTriggerRow(headRow);
    const Pixel cell = centredOnCell({loaded.actor.column, loaded.actor.row}, 0, 0).centre();
    Enemy enemy(mission, actor, firstFrame);
    TypePath path{.frames = lastFlightFrame};
    std::vector<Motion> turningPoints;
    std::optional<int> diveEnd;
    Pixel heading;
    for (int turn = 0; turn < longestTestFlight; ++turn) {
        const Pixel before = enemy.position();
        enemy.animate();
        const bool leaves = enemy.move(firstFrame + turn, playerStart + Pixel{16, 16}) != MoveResult::Stays;
        path.fires |= enemy.firesVolley() && enemy.record().numguns > 0 && enemy.isTarget();
        if (!diveEnd && enemy.motion().isDiving() && enemy.record().movespeed > 0) {
            diveEnd = turn + 1 + mostMovesInDive(enemy.type());
        }

        bool isRound = false;
        const Pixel step = enemy.position() - before;
        if (enemy.record().flighttype == flight::patrol && std::exchange(heading, step) != step) {
            isRound = std::ranges::count(turningPoints, enemy.motion()) > 0 && (path.fires || turn > screenHeight);
            turningPoints.push_back(enemy.motion());
        }
        const Pixel moved = path.onScreen.empty() ? Pixel{pixelsBetweenPoints} : enemy.middle() - path.onScreen.back();
        if (leaves || isRound || std::max(std::abs(moved.x), std::abs(moved.y)) >= pixelsBetweenPoints) {
            path.onScreen.push_back(enemy.middle());
            path.overGround.push_back(screenToMap(enemy.middle(), firstFrame + turn) - cell);
        }
        if (leaves || isRound) {
            path.frames = leaves ? diveEnd.value_or(turn + 1) : lastFlightFrame;
            break;
        }
    }
    return path;
}

TypePath pathOfType(const Project& project, TypeRef type, int column) {
    Level level;
    level.setActors(std::array{Actor{.type = type.type, .column = column, .row = mapRows / 2, .bank = type.bank}});
    return pathOfActor(Mission(project, level, {}), 0, mapRows / 2);
}

} // namespace raptor
