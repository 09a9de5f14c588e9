#pragma once

#include "core/sim/Flight.h"

namespace raptor {

/// What can be told of an enemy by looking at it. Its strength, path and gun timers are not among that.
struct SeenEnemy {
    int actor = 0;
    PixelBox box;
    Pixel velocity;
    bool isGround = false;
    int framesInView = 0;
    /// Where it, or one like it, was seen to fire lasers: from the left edge of `box`.
    std::vector<int> laserColumns;

    /// Whether it has stayed for longer than it takes to scroll by.
    bool lingers() const { return framesInView > screenHeight + std::min(box.height, screenHeight); }
    bool looksLikeBoss() const { return (box.width >= 56 && box.height >= 40) || lingers(); }
};

/// A pilot's eyes, and its memory of what they saw.
class Lookout {
public:
    /// Looks at the enemies on the screen. Their velocities are those since the last glance.
    void glance(const Flight& flight);
    /// A laser is gone before anyone can dodge it, so remember where it came from. Call it in every frame.
    void noteLasers(const Flight& flight);

    const std::vector<SeenEnemy>& enemies() const { return enemies_; }

private:
    std::vector<SeenEnemy> enemies_;
    /// Only kept for its memory.
    std::vector<SeenEnemy> earlier_;
    std::set<std::pair<TypeRef, int>> lasers_;
    int frame_ = 0;
};

/// Whether any of it is over the part of the screen that shows the level.
inline bool isInView(const Enemy& enemy) {
    const PixelBox box = enemy.box();
    return box.x + box.width > mapLeft && box.x < mapLeft + mapPixelWidth && box.y + box.height > 0 &&
           box.y < screenHeight;
}

} // namespace raptor
