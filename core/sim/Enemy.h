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

/// The values of EnemyType::exptype that do more than show one effect.
namespace explosion {
inline constexpr int largeAir = 2;
/// It divides by the size of the picture.
inline constexpr int mediumGround = 4;
inline constexpr int largeGround = 5;
inline constexpr int boss = 6;
/// It also drops 50 credits.
inline constexpr int energy = 8;
} // namespace explosion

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
    Pixel middle() const { return position() + Pixel{type_->width >> 1, type_->height >> 1}; }
    /// The anchor of a pickup that it drops, whatever its size.
    Pixel dropPoint() const { return position() + Pixel{16, 0}; }
    /// The points at which it is hit or rammed: its box without the rim.
    PixelBox hitBox() const {
        const int rim = record().isGround() || motion_.hasLegs() ? 2 : 1;
        return {position().x + 1, position().y + 1, type_->width - rim, type_->height - rim};
    }
    /// Whether it overlaps the screen, which all weapons but the beams and the megabomb need.
    bool isTarget() const {
        const auto [x, y] = position();
        return x + type_->width > 0 && x < screenWidth && y + type_->height > 0 && y < screenHeight;
    }
    bool hasNoSize() const { return type_->width == 0 || type_->height == 0; }
    const Motion& motion() const { return motion_; }
    Pixel pointOnLeg() const { return motion_.pointOnLeg(); }
    /// The picture shown, counted from the type's first.
    int cel() const { return shownCel_; }
    int strength() const { return strength_; }
    /// 1 in the frame in which it spawned.
    int turns() const { return turns_; }
    Pixel muzzle(int gun) const;

    void animate();
    MoveResult move(int frame, Pixel player) { return motion_.move(frame, player); }
    bool firesVolley();
    void destroy() { strength_ = std::min(strength_, 0); }
    void weaken(int damage);
    /// A hit of the power disrupter. True if it leaves the guns silenced.
    bool disrupt();

    bool hasFault(FaultCode code) const { return (reportedFaults_ >> static_cast<int>(code) & 1) != 0; }
    /// True the first time for each code, so that a lasting fault is reported once.
    bool isNewFault(FaultCode code);
    /// True if the cel shown has changed since the last call.
    bool takeCelChange() { return std::exchange(celChanged_, false); }

    bool operator==(const Enemy&) const = default;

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
    int charge_;
    bool silenced_ = false;
};

} // namespace raptor
