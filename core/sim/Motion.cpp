#include "core/sim/Motion.h"

#include <numeric>

namespace raptor {
namespace {

constexpr int groundExitY = 211;
constexpr int groundExitX = 335;
constexpr int diveExitY = 201;

} // namespace

Motion::Motion(const LoadedType& type, Pixel spawnPoint) : type_(&type), position_(spawnPoint), spawnX_(spawnPoint.x) {
    if (type.record->flighttype == flight::drivesLeft) {
        position_.x += type.width;
    } else if (type.record->flighttype == flight::drivesRight) {
        position_.x -= type.width;
    }
    startLeg(spawnPoint, waypoint(0));
}

MoveResult Motion::drive(int frame) {
    const EnemyType& record = *type_->record;
    if (frame <= lastScrollFrame) {
        ++position_.y;
    }
    bool leaves = position_.y > groundExitY;
    if (position_.y >= 0 && record.flighttype == flight::drivesLeft) {
        position_.x = toCoordinate(std::int64_t{position_.x} - record.movespeed);
        leaves |= position_.x < -(type_->width >> 1);
    } else if (position_.y >= 0 && record.flighttype == flight::drivesRight) {
        position_.x = toCoordinate(std::int64_t{position_.x} + record.movespeed);
        leaves |= position_.x > groundExitX;
    }
    return leaves ? MoveResult::Leaves : MoveResult::Stays;
}

MoveResult Motion::fly(Pixel player) {
    const EnemyType& record = *type_->record;
    if (!hasLegs()) {
        return MoveResult::Stays;
    }
    position_ = leg_.point(step_);
    const std::optional<std::int64_t> leftOver = spend(record.movespeed);
    if (!leftOver) {
        return MoveResult::FreezesGame;
    }
    if (diving_) {
        return isPastDiveExit(step_) ? MoveResult::Leaves : MoveResult::Stays;
    }
    if (!arrived_) {
        return MoveResult::Stays;
    }

    if (record.flighttype == flight::patrol && !onFirstLeg_) {
        advancePatrol();
    } else {
        ++target_;
    }
    onFirstLeg_ = false;
    diving_ = record.flighttype == flight::dive && target_ >= std::max(record.numflight, 2);
    startLeg(leg_.to(), diving_ ? player : waypoint(target_));
    if (!spend(*leftOver)) {
        return MoveResult::FreezesGame;
    }
    return record.flighttype == flight::oneWay && target_ >= record.numflight ? MoveResult::Leaves : MoveResult::Stays;
}

Pixel Motion::waypoint(std::int64_t index) const {
    return {spawnX_ + type_->element(type_->record->flightx, index),
            screenHeight / 2 - (type_->height >> 1) + type_->element(type_->record->flighty, index)};
}

void Motion::startLeg(Pixel from, Pixel to) {
    leg_ = Line(from, to);
    step_ = 1;
    arrived_ = false;
}

std::optional<std::int64_t> Motion::spend(std::int64_t steps) {
    if (steps == 0) {
        return 0;
    }
    const int length = leg_.length();
    if (arrived_ || length == 0) {
        if (steps < 0) {
            return std::nullopt;
        }
        step_ += steps;
        arrived_ = true;
        return 0;
    }
    if (steps > 0 && steps <= length - step_) {
        step_ += steps;
        return 0;
    }
    const std::int64_t leftOver = steps - (length - step_ + 1);
    step_ = length;
    arrived_ = true;
    return leftOver;
}

void Motion::advancePatrol() {
    const EnemyType& record = *type_->record;
    if (forward_) {
        forward_ = ++target_ < record.numflight;
        target_ = forward_ ? target_ : std::int64_t{record.numflight} - 1;
    } else {
        forward_ = --target_ <= record.repos;
        target_ = forward_ ? record.repos : target_;
    }
}

int Motion::movesLeftInDive() const {
    const int speed = type_->record->movespeed;
    // The move that arrives at the aim stops there.
    const std::int64_t arrival = arrived_ || leg_.length() == 0 ? 0 : (leg_.length() - step_) / speed + 1;
    const auto isOutAfter = [&](std::int64_t moves) {
        return isPastDiveExit(arrival > 0 && moves >= arrival ? leg_.length() + (moves - arrival) * speed
                                                              : step_ + moves * speed);
    };
    // A line that has left the field never comes back, so halving finds the move.
    int inside = 0;
    int outside = isOutAfter(1) ? 1 : mostMovesInDive(*type_);
    while (outside - inside > 1) {
        const int middle = std::midpoint(inside, outside);
        (isOutAfter(middle) ? outside : inside) = middle;
    }
    return outside;
}

int mostMovesInDive(const LoadedType& type) {
    return (screenWidth + 2 * std::max(type.width, 1)) / type.record->movespeed + 3;
}

bool Motion::isPastDiveExit(std::int64_t step) const {
    const Pixel next = leg_.point(step);
    const int width = type_->width;
    // The game takes the width for the top edge too.
    return next.y > diveExitY || next.x > screenWidth + (width >> 1) || next.x < -width || next.y < -width;
}

} // namespace raptor
