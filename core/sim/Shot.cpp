#include "core/sim/Shot.h"

namespace raptor {
namespace {

struct ShotRules {
    int damage = 0;
    SoundCue sound = SoundCue::EnemyShot;
    int firstSpeed = 0;
    int topSpeed = 0;
};

constexpr std::array<ShotRules, shotKindCount> rulesByKind{{
    {1, SoundCue::EnemyShot, 1, 6},
    {2, SoundCue::EnemyShot, 3, 6},
    {2, SoundCue::EnemyShot, 3, 6},
    {2, SoundCue::EnemyShot, 3, 6},
    {4, SoundCue::EnemyMissile, 1, 10},
    {12, SoundCue::EnemyLaser},
    {16, SoundCue::EnemyShot},
    {15, SoundCue::EnemyPlasma, 8, 10},
    {1, SoundCue::Monkey, 1, 6},
}};

constexpr int laserLife = 3;
constexpr int mineLife = 149;

Line lineOf(ShotKind kind, Pixel muzzle, Pixel halfSize, Pixel player) {
    const Pixel centred = muzzle - halfSize;
    switch (kind) {
    case ShotKind::Aimed:
    case ShotKind::Coconut: return {centred, player};
    case ShotKind::Down: return {centred, {centred.x, screenHeight}};
    case ShotKind::DownLeft: return {centred, centred + Pixel{-32, 32}};
    case ShotKind::DownRight: return {centred, centred + Pixel{32, 32}};
    case ShotKind::Mine: return {muzzle, {screenWidth, screenHeight}};
    case ShotKind::Missile:
    case ShotKind::Laser:
    case ShotKind::Plasma: break;
    }
    return {{centred.x, muzzle.y}, {centred.x, screenHeight}};
}

bool isWithinShip(int distance) {
    return std::abs(distance) < playerSize / 2;
}

} // namespace

SoundCue soundOf(ShotKind kind) {
    return rulesByKind[static_cast<int>(kind)].sound;
}

Pixel wobbleAt(int phase) {
    static constexpr std::array<int, wobblePhases> across{-1, 0, 1, 2, 3, 3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2};
    static constexpr std::array<int, wobblePhases> down{-3, -3, -3, -2, -1, 0, 1, 2, 3, 3, 3, 2, 1, 0, -1, -2};
    return {across[phase % wobblePhases], down[phase % wobblePhases]};
}

std::optional<Shot> Shot::launch(const Mission& mission, const Enemy& owner, int gun, ShotKind kind, Pixel player,
                                 int phase) {
    Shot shot;
    shot.line_ = lineOf(kind, owner.muzzle(gun), mission.shotHalfSize(static_cast<int>(kind)), player);
    shot.position_ = shot.line_.point(1);
    if (shot.line_.length() == 0 || !shot.position_.isOnScreen()) {
        return std::nullopt;
    }
    const ShotRules& rules = rulesByKind[static_cast<int>(kind)];
    shot.kind_ = kind;
    shot.owner_ = owner.actor();
    shot.gun_ = gun;
    shot.phase_ = phase;
    shot.speed_ = std::int64_t{rules.firstSpeed} + (kind == ShotKind::Missile ? owner.record().movespeed : 0);
    shot.topSpeed_ = rules.topSpeed;
    return shot;
}

bool Shot::isLaserOnTarget(Pixel player) const {
    return isWithinShip(position_.x - player.x) && position_.y < player.y;
}

int Shot::damage() const {
    return rulesByKind[static_cast<int>(kind_)].damage;
}

bool Shot::hits(Pixel player) const {
    return isWithinShip(position_.x - player.x) && isWithinShip(position_.y - player.y);
}

bool Shot::hasExpired() const {
    return kind_ == ShotKind::Mine && age_ == mineLife;
}

MoveResult Shot::fly() {
    ++age_;
    if (kind_ == ShotKind::Mine) {
        if (hasExpired()) {
            return MoveResult::Leaves;
        }
        position_ = line_.point(1) + Pixel{0, age_} + wobbleAt(phase_ + age_);
    } else {
        if (speed_ < 0) {
            return MoveResult::FreezesGame;
        }
        position_ = line_.point(step_);
        step_ += speed_;
        speed_ += speed_ < topSpeed_ ? 1 : 0;
    }
    return position_.isOnScreen() ? MoveResult::Stays : MoveResult::Leaves;
}

bool Shot::keepsBurning() {
    return ++age_ < laserLife;
}

void Shot::followMuzzle(const Enemy& owner) {
    position_ = owner.muzzle(gun_) - Pixel{4, 0};
}

} // namespace raptor
