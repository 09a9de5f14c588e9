#pragma once

#include "core/sim/Enemy.h"

namespace raptor {

/// The values of EnemyType::shoot_type.
enum class ShotKind : std::uint8_t { Aimed, Down, DownLeft, DownRight, Missile, Laser, Mine, Plasma, Coconut };

/// The pictures of a kind of shot, which the game takes by index.
struct ShotPictures {
    ItemId first;
    int count = 1;
};

ShotPictures picturesOf(ShotKind kind);

/// An enemy's shot in the air.
class Shot {
public:
    /// Nothing if the game discards the shot at once.
    static std::optional<Shot> launch(const Mission& mission, const Enemy& owner, int gun, ShotKind kind, Pixel player);

    ShotKind kind() const { return kind_; }
    Pixel position() const { return position_; }
    /// 0 in the frame of its launch.
    int age() const { return age_; }
    /// The number of the actor that fired it.
    int owner() const { return owner_; }
    bool isLaserOnTarget(Pixel player) const;

    /// The turn of any shot but a laser.
    MoveResult fly(Pixel player);
    /// Ages a laser. False once it has burnt out.
    bool keepsBurning();
    void followMuzzle(const Enemy& owner);

private:
    Shot() = default;

    ShotKind kind_ = ShotKind::Aimed;
    int owner_ = 0;
    int gun_ = 0;
    int age_ = -1;
    Pixel position_;
    Line line_;
    std::int64_t step_ = 1;
    std::int64_t speed_ = 0;
    int topSpeed_ = 0;
};

} // namespace raptor
