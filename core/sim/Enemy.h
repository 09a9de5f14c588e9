#pragma once

#include "core/sim/Motion.h"

#include <utility>

namespace raptor {

/// The values of EnemyType::animtype.
namespace animation {
inline constexpr int loop = 0;
inline constexpr int thenFire = 1;
inline constexpr int twoPhase = 2;
} // namespace animation

/// The `exptype` that divides by the size of the picture.
inline constexpr int mediumGroundExplosion = 4;

/// A spawned actor. Its turn is animate(), move(), then firesVolley().
class Enemy {
public:
    Enemy(const Mission& mission, int actor, int frame);

    /// The actor's number: its index in Level::actors().
    int actor() const { return actor_; }
    const LoadedType& type() const { return *type_; }
    const EnemyType& record() const { return *type_->record; }
    /// On the screen.
    Pixel position() const { return motion_.position(); }
    PixelBox box() const { return {position().x, position().y, type_->width, type_->height}; }
    /// The picture shown, counted from the type's first.
    int cel() const { return shownCel_; }
    int strength() const { return strength_; }
    /// 1 in the frame in which it spawned.
    int turns() const { return turns_; }
    Pixel muzzle(int gun) const;

    /// Whether, left alone from this frame on, it would stay for ever where ordinary shots cannot hit it.
    bool staysOutOfReach(int frame) const;

    void animate();
    MoveResult move(int frame, Pixel player) { return motion_.move(frame, player); }
    bool firesVolley();
    void destroy() { strength_ = std::min(strength_, 0); }

    bool hasFault(FaultCode code) const { return (reportedFaults_ >> static_cast<int>(code) & 1) != 0; }
    /// True the first time for each code, so that a lasting fault is reported once.
    bool isNewFault(FaultCode code);
    /// True if the cel shown has changed since the last call.
    bool takeCelChange() { return std::exchange(celChanged_, false); }

private:
    void beat();

    int actor_;
    const LoadedType* type_;
    Motion motion_;
    int strength_;
    int turns_ = 0;
    std::uint32_t reportedFaults_ = 0;

    std::int64_t fuse_;
    std::uint32_t cel_ = 0;
    std::uint32_t celBound_;
    int shownCel_ = 0;
    int turnsSinceBeat_ = 0;
    bool celChanged_ = true;
    bool awake_ = false;
    bool running_;
    bool inSecondPhase_ = false;

    bool armed_ = false;
    std::int64_t turnsToVolley_;
    int volleysLeft_;
};

} // namespace raptor
