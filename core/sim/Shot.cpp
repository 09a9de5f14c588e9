#include "core/sim/Shot.h"

namespace raptor {
namespace {

struct ShotRules {
    int firstPicture = 0;
    int pictureCount = 1;
    int firstSpeed = 0;
    int topSpeed = 0;
};

constexpr std::array<ShotRules, shotKindCount> rulesByKind{{
    {470, 2, 1, 6},
    {470, 2, 3, 6},
    {470, 2, 3, 6},
    {470, 2, 3, 6},
    {468, 2, 1, 10},
    {577, 4},
    {465, 2},
    {593, 1, 8, 10},
    {589, 4, 1, 6},
}};

constexpr int laserLife = 3;
constexpr int mineLife = 149;
constexpr std::array<Pixel, 16> mineWobble{{{-1, -3},
                                            {0, -3},
                                            {1, -3},
                                            {2, -2},
                                            {3, -1},
                                            {3, 0},
                                            {3, 1},
                                            {2, 2},
                                            {1, 3},
                                            {0, 3},
                                            {-1, 3},
                                            {-2, 2},
                                            {-3, 1},
                                            {-3, 0},
                                            {-3, -1},
                                            {-2, -2}}};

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

ShotPictures picturesOf(ShotKind kind) {
    const ShotRules& rules = rulesByKind[static_cast<int>(kind)];
    return {{1, rules.firstPicture}, rules.pictureCount};
}

std::optional<Shot> Shot::launch(const Mission& mission, const Enemy& owner, int gun, ShotKind kind, Pixel player) {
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
    shot.speed_ = std::int64_t{rules.firstSpeed} + (kind == ShotKind::Missile ? owner.record().movespeed : 0);
    shot.topSpeed_ = rules.topSpeed;
    return shot;
}

bool Shot::isLaserOnTarget(Pixel player) const {
    return isWithinShip(position_.x - player.x) && position_.y < player.y;
}

MoveResult Shot::fly(Pixel player) {
    ++age_;
    if (kind_ == ShotKind::Mine) {
        if (age_ == mineLife) {
            return MoveResult::Leaves;
        }
        position_ = line_.point(1) + Pixel{0, age_} + mineWobble[age_ % mineWobble.size()];
    } else {
        if (speed_ < 0) {
            return MoveResult::FreezesGame;
        }
        position_ = line_.point(step_);
        step_ += speed_;
        speed_ += speed_ < topSpeed_ ? 1 : 0;
    }
    const bool hits = isWithinShip(position_.x - player.x) && isWithinShip(position_.y - player.y);
    return hits || !position_.isOnScreen() ? MoveResult::Leaves : MoveResult::Stays;
}

bool Shot::keepsBurning() {
    return ++age_ < laserLife;
}

void Shot::followMuzzle(const Enemy& owner) {
    position_ = owner.muzzle(gun_) - Pixel{4, 0};
}

} // namespace raptor
