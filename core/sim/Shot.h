#pragma once

#include "core/sim/Enemy.h"
#include "core/sim/SoundCue.h"

namespace raptor {

/// The values of EnemyType::shoot_type.
enum class ShotKind : std::uint8_t { Aimed, Down, DownLeft, DownRight, Missile, Laser, Mine, Plasma, Coconut };

constexpr const BuiltInPictures& picturesOf(ShotKind kind) {
    return builtin::enemyShots[static_cast<std::size_t>(kind)];
}

SoundCue soundOf(ShotKind kind);

inline constexpr int wobblePhases = 16;
/// How far a mine or a pickup is from its path. The phase wraps round.
Pixel wobbleAt(int phase);

/// An enemy's shot in the air.
class Shot {
public:
    /// Nothing if the game discards the shot at once. `phase` is that of a mine's wobble.
    static std::optional<Shot> launch(const Mission& mission, const Enemy& owner, int gun, ShotKind kind, Pixel player,
                                      int phase);

    ShotKind kind() const { return kind_; }
    Pixel position() const { return position_; }
    /// 0 in the frame of its launch.
    int age() const { return age_; }
    /// The number of the actor that fired it.
    int owner() const { return owner_; }
    /// A laser does its damage in each turn that it is on target.
    int damage() const;
    bool isLaserOnTarget(Pixel player) const;
    /// For any shot but a laser.
    bool hits(Pixel player) const;
    /// Whether it is a mine that has just blown up by itself.
    bool hasExpired() const;

    /// Moves any shot but a laser.
    MoveResult fly();
    /// Ages a laser. False once it has burnt out.
    bool keepsBurning();
    void followMuzzle(const Enemy& owner);

    bool operator==(const Shot&) const = default;

private:
    Shot() = default;

    ShotKind kind_ = ShotKind::Aimed;
    int owner_ = 0;
    int gun_ = 0;
    int age_ = -1;
    int phase_ = 0;
    Pixel position_;
    Line line_;
    std::int64_t step_ = 1;
    std::int64_t speed_ = 0;
    int topSpeed_ = 0;
};

} // namespace raptor
