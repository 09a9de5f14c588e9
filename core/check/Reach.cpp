#include "core/check/Reach.h"

namespace raptor::check {

PixelBox gunReach(const Mission& mission) {
    // Shots only go up, and strike with the top left corner of their picture.
    const Pixel half = mission.shotHalfSize(Gear::MachineGuns);
    const int span = PlayerShip().spans().innerGuns;
    const int left = std::max(nearWalls.x + halfShip.x - span - 1 - half.x, 0);
    const int right = farWalls.x + halfShip.x + span - half.x;
    return {left, -half.y, right - left + 1, farWalls.y + halfShip.y + 1};
}

bool isInReach(const Enemy& enemy, PixelBox reach) {
    const PixelBox box = enemy.hitBox();
    return enemy.isTarget() && std::max(box.x, reach.x) < std::min(box.x + box.width, reach.x + reach.width) &&
           std::max(box.y, reach.y) < std::min(box.y + box.height, reach.y + reach.height);
}

bool passes(const Mission& mission, int actor, int spawnFrame, const std::function<bool(const Enemy&)>& isWanted) {
    Enemy enemy(mission, actor, spawnFrame);
    for (int frame = spawnFrame; frame <= spawnFrame + lastFlightFrame; ++frame) {
        if (enemy.move(frame, playerStart) != MoveResult::Stays) {
            return false;
        }
        if (isWanted(enemy)) {
            return true;
        }
        if (enemy.strength() <= 0) {
            return false;
        }
        if (enemy.motion().isDiving() && enemy.motion().movesLeftInDive() > 1) {
            return true;
        }
    }
    return false;
}

} // namespace raptor::check
