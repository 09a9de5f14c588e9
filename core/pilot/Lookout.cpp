#include "core/pilot/Lookout.h"

namespace raptor {
namespace {

/// No eye follows anything faster.
constexpr int fastestSeen = 32;

} // namespace

void Lookout::glance(const Flight& flight) {
    const int elapsed = std::max(flight.frame() - std::exchange(frame_, flight.frame()), 1);
    const auto speed = [elapsed](int distance) { return std::clamp(distance / elapsed, -fastestSeen, fastestSeen); };
    enemies_.swap(earlier_);
    enemies_.clear();
    for (const Enemy& enemy : flight.enemies()) {
        if (!isInView(enemy)) {
            continue;
        }
        SeenEnemy& seen = enemies_.emplace_back();
        seen.actor = enemy.actor();
        seen.box = enemy.hitBox();
        seen.isGround = enemy.record().isGround();
        if (const auto old = std::ranges::find(earlier_, seen.actor, &SeenEnemy::actor); old != earlier_.end()) {
            seen.velocity = {speed(seen.box.x - old->box.x), speed(seen.box.y - old->box.y)};
            seen.framesInView = old->framesInView + elapsed;
        }
        for (const auto& [type, column] : lasers_) {
            if (type == enemy.type().ref && countOf(seen.laserColumns) < maxGuns) {
                seen.laserColumns.push_back(column);
            }
        }
    }
}

void Lookout::noteLasers(const Flight& flight) {
    const std::vector<Shot>& shots = flight.shots();
    for (auto shot = shots.rbegin(); shot != shots.rend() && shot->age() == 0; ++shot) {
        if (const Enemy* owner = shot->kind() == ShotKind::Laser ? flight.enemyOf(shot->owner()) : nullptr) {
            lasers_.emplace(owner->type().ref, shot->position().x - owner->hitBox().x);
        }
    }
}

} // namespace raptor
