#include "core/sim/Enemy.h"

#include <limits>

namespace raptor {
namespace {

Pixel spawnPoint(const LoadedActor& loaded, int frame) {
    const PixelBox box =
        centredOnCell({loaded.actor.column, loaded.actor.row}, loaded.type->width, loaded.type->height);
    // A pixel early, because a ground enemy's first move takes it down by one.
    return mapToScreen({box.x, box.y - 1}, frame);
}

} // namespace

Enemy::Enemy(const Mission& mission, int actor, int frame)
    : actor_(actor), type_(mission.actors()[actor].type), motion_(*type_, spawnPoint(mission.actors()[actor], frame)),
      strength_(mission.strengthOf(record())), fuse_(std::int64_t{record().countdown} - position().y),
      celBound_(record().animtype == animation::twoPhase ? record().rewind : record().num_frames),
      running_(record().animtype != animation::thenFire), turnsToVolley_(std::max(record().shootstart, 0)),
      volleysLeft_(record().shootcnt - (mission.isWeakened(record()) ? record().shootcnt >> 2 : 0)),
      charge_(record().hits >> 4) {}

Pixel Enemy::muzzle(int gun) const {
    return position() + Pixel{type_->element(record().shootx, gun), type_->element(record().shooty, gun)};
}

void Enemy::animate() {
    ++turns_;
    const bool isAnimated = record().num_frames > 1;
    if (isAnimated) {
        celChanged_ |= shownCel_ != static_cast<int>(cel_);
        shownCel_ = static_cast<int>(cel_);
        if (++turnsSinceBeat_ > record().frame_rate) {
            turnsSinceBeat_ = 0;
            beat();
        }
    }
    if (fuse_ > 0) {
        fuse_ -= record().movespeed;
        return;
    }
    awake_ = true;
    running_ = true;
    armed_ |= !isAnimated || record().animtype == animation::loop;
}

void Enemy::beat() {
    if (!running_ || ++cel_ < celBound_) {
        return;
    }
    cel_ -= static_cast<std::uint32_t>(record().rewind);
    if (record().animtype == animation::thenFire) {
        running_ = false;
        armed_ = true;
    } else if (record().animtype == animation::twoPhase && awake_) {
        armed_ |= std::exchange(inSecondPhase_, true);
        celBound_ = record().num_frames;
    }
}

bool Enemy::firesVolley() {
    if (!armed_ || silenced_ || turnsToVolley_-- > 0) {
        return false;
    }
    turnsToVolley_ = std::max(record().shotspace, 0);
    if (volleysLeft_ > 1) {
        --volleysLeft_;
    } else if (record().shootframe < -1) {
        turnsToVolley_ = std::numeric_limits<std::int64_t>::max();
    } else {
        turnsToVolley_ += std::int64_t{record().shootframe} + 1;
        volleysLeft_ = record().shootcnt;
    }
    return true;
}

void Enemy::weaken(int damage) {
    strength_ = std::max(strength_, std::numeric_limits<int>::min() + damage) - damage;
}

bool Enemy::disrupt() {
    if (record().suck == 0) {
        return false;
    }
    if (charge_ > 0) {
        charge_ -= 3;
    } else {
        silenced_ = true;
    }
    return silenced_;
}

bool Enemy::isNewFault(FaultCode code) {
    const bool isNew = !hasFault(code);
    reportedFaults_ |= 1U << static_cast<int>(code);
    return isNew;
}

} // namespace raptor
