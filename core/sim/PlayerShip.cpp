#include "core/sim/PlayerShip.h"

#include <array>
#include <cstdlib>

namespace raptor {
namespace {

constexpr Pixel topKeySpeed{10, 8};
constexpr int topPointerSpeed = 10;

constexpr std::array<ShipSpans, tiltCount> spansByTilt{
    {{0, 1, 1, 2}, {1, 3, 3, 6}, {2, 5, 6, 8}, {3, 6, 9, 11}, {2, 5, 6, 8}, {1, 3, 3, 6}, {0, 1, 2, 2}}};

int speedByKeys(int speed, bool back, bool forward, int limit) {
    if (back) {
        return speed >= 0 ? -2 : std::max(speed - 1, -limit);
    }
    if (forward) {
        return speed <= 0 ? 2 : std::min(speed + 1, limit);
    }
    return speed / 2;
}

int speedByPointer(int distance) {
    return distance > 0 && distance < 8 ? 1 : std::clamp(distance >> 3, -topPointerSpeed, topPointerSpeed);
}

void stopAtWalls(int& place, int& speed, int least, int most) {
    if (place < least || place > most) {
        place = std::clamp(place, least, most);
        speed = 0;
    }
}

} // namespace

ShipSpans PlayerShip::spans() const {
    return spansByTilt[tilt];
}

void PlayerShip::steer(const Input& input) {
    if (input.pointer) {
        const Pixel distance = *input.pointer - centre();
        velocity = {speedByPointer(distance.x), speedByPointer(distance.y)};
    } else {
        velocity = {speedByKeys(velocity.x, input.left, input.right, topKeySpeed.x),
                    speedByKeys(velocity.y, input.up, input.down, topKeySpeed.y)};
    }
}

void PlayerShip::move(bool hasWalls) {
    const int oldX = position.x;
    position = position + velocity;
    if (hasWalls) {
        stopAtWalls(position.x, velocity.x, nearWalls.x, farWalls.x);
        stopAtWalls(position.y, velocity.y, nearWalls.y, farWalls.y);
    }
    const int moved = position.x - oldX;
    const int bank = std::min(std::abs(moved) / 4, levelTilt);
    if (moved <= 0 && tilt < levelTilt + bank) {
        ++tilt;
    } else if (moved >= 0 && tilt > levelTilt - bank) {
        --tilt;
    }
}

} // namespace raptor
