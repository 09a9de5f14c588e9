// The steps of a Flight in which enemies spawn, move and fire, and their shots fly.

#include "core/sim/Flight.h"
#include "core/sim/Turns.h"

namespace raptor {
namespace {

constexpr int smokingStrength = 50;
constexpr int rammingCost = 16;

} // namespace

void Flight::spawnGroups() {
    if (frame_ == 1 && mission_->actors().empty()) {
        report(FaultCode::NoActors, {});
    }
    overflowing_ &= countOf(enemies_) > enemyLimit;
    const int row = triggerRowAt(frame_);
    while (!isListFinished() && mission_->groups()[nextGroup_].headRow == row) {
        const LoadedGroup& group = mission_->groups()[nextGroup_++];
        for (int actor = group.firstActor; actor < group.firstActor + group.actorCount; ++actor) {
            if (mission_->actors()[actor].enabled) {
                spawn(actor);
            }
        }
    }
    log_.mostEnemies = std::max(log_.mostEnemies, countOf(enemies_));
}

void Flight::spawn(int actor) {
    if (countOf(enemies_) >= enemyLimit && !std::exchange(overflowing_, true)) {
        std::vector<int> involved{actor};
        std::ranges::transform(enemies_, std::back_inserter(involved), &Enemy::actor);
        report(FaultCode::EnemyOverflow, std::move(involved));
    }
    Enemy enemy(*mission_, actor, frame_);
    if (mission_->picture(enemy.type(), 0)->isEmpty()) {
        report(FaultCode::EmptyItem, enemy);
    }
    if (enemy.record().animtype < animation::loop || enemy.record().animtype > animation::twoPhase) {
        report(FaultCode::BadAnimType, enemy);
    }
    bossHumOn_ |= enemy.record().song != -1;
    log_.spawns.push_back({actor, enemy.strength()});
    log_.mostEnemies = std::max(log_.mostEnemies, countOf(enemies_)) + 1;
    if (countOf(enemies_) < enemyCapacity) {
        enemies_.push_back(enemy);
    } else {
        log_.removals.push_back({actor, false, enemy.middle()});
    }
}

void Flight::playEnemies() {
    const auto& doomed = mission_->options().whatIf.destroyedActors;
    for (auto next = doomed.lower_bound({frame_, 0}); next != doomed.end() && next->first == frame_; ++next) {
        if (const auto found = std::ranges::find(enemies_, next->second, &Enemy::actor); found != enemies_.end()) {
            found->destroy();
        }
    }
    playAll(enemies_, [this](Enemy& enemy) { return playTurn(enemy); });
    if (!log_.removals.empty() && enemies_.empty() && isListFinished()) {
        endTimer_ = endingFrames;
    }
}

bool Flight::playTurn(Enemy& enemy) {
    const EnemyType& record = enemy.record();
    enemy.animate();
    const MoveResult moved = enemy.move(frame_, player());
    if (moved == MoveResult::FreezesGame) {
        report(FaultCode::NegativeSpeed, enemy);
    }
    if (record.numguns > 0 && enemy.firesVolley()) {
        fireVolley(enemy);
    }
    if (moved != MoveResult::Stays) {
        log_.removals.push_back({enemy.actor(), false, enemy.middle()});
        return false;
    }
    if (record.bossflag != 0 && enemy.strength() < smokingStrength && frame_ % 4 >= 2) {
        if (enemy.hasNoSize()) {
            report(FaultCode::ZeroSizePicture, enemy);
        }
        scenery_.start(EffectKind::SmallFlak, scenery_.randomSpot(enemy.box()));
    }
    if (isPlayed() && !record.isGround() && enemy.hitBox().contains(player())) {
        ram(enemy);
    }
    if (enemy.strength() > 0) {
        return true;
    }
    destroy(enemy);
    return false;
}

void Flight::ram(Enemy& enemy) {
    enemy.weaken(rammingCost);
    hurt({enemy.actor(), std::max(enemy.type().width, enemy.type().height) / 4, HitCause::Ram});
    scenery_.start(EffectKind::SmallFlak, scenery_.randomSpot({player().x - 4, player().y - 4, 8, 8}));
    sound(SoundCue::Crash);
}

void Flight::destroy(Enemy& enemy) {
    const EnemyType& record = enemy.record();
    if (enemy.hasNoSize() && record.exptype == explosion::mediumGround) {
        report(FaultCode::ZeroSizePicture, enemy);
    }
    if (record.bonus < -1) {
        report(FaultCode::BadBonus, enemy);
    }
    log_.removals.push_back({enemy.actor(), true, enemy.middle()});
    if (!isPlayed()) {
        return;
    }
    earn(record.money);
    scenery_.explode(enemy);
    sound(SoundCue::Blast, enemy.middle());
    if (record.exptype == explosion::energy) {
        drop(Gear::Credits50, enemy);
    }
    if (const std::optional<Gear> gear = dropOf(record)) {
        drop(*gear, enemy);
    }
}

void Flight::fireVolley(Enemy& enemy) {
    for (int gun = 0; gun < enemy.type().gunCount(); ++gun) {
        const Pixel muzzle = enemy.muzzle(gun);
        if (mission_->options().engine == Engine::Port && !muzzle.isOnScreen()) {
            continue;
        }
        if (countOf(shots_) >= shotLimit) {
            report(FaultCode::ShotLimit, enemy);
            return;
        }
        const int number = enemy.type().element(enemy.record().shoot_type, gun);
        if (number < 0 || number >= shotKindCount) {
            report(FaultCode::BadShotType, enemy);
            continue;
        }
        const auto kind = static_cast<ShotKind>(number);
        const int phase = kind == ShotKind::Mine && isPlayed() ? state_.generator.below(wobblePhases) : 0;
        sound(soundOf(kind), muzzle);
        if (const auto shot = Shot::launch(*mission_, enemy, gun, kind, player(), phase)) {
            shots_.push_back(*shot);
            if (kind == ShotKind::Mine) {
                log_.mines.push_back(shot->position());
            }
        }
    }
}

void Flight::playShots() {
    playAll(shots_, [this](Shot& shot) { return shot.kind() == ShotKind::Laser ? playLaser(shot) : playTurn(shot); });
}

bool Flight::playTurn(Shot& shot) {
    const MoveResult moved = shot.fly();
    if (moved == MoveResult::FreezesGame) {
        const auto owner = std::ranges::find(enemies_, shot.owner(), &Enemy::actor);
        if (owner == enemies_.end() || owner->isNewFault(FaultCode::NegativeSpeed)) {
            report(FaultCode::NegativeSpeed, {shot.owner()});
        }
        return false;
    }
    if (shot.hasExpired()) {
        scenery_.start(EffectKind::SmallFlak, shot.position() + Pixel{4, 4});
    }
    if (shot.hits(player())) {
        scenery_.start(EffectKind::SmallFlak, shot.position());
        hurt({shot.owner(), shot.damage(), HitCause::Shot});
        return false;
    }
    if (scenery_.isOn() && moved == MoveResult::Stays && shot.kind() == ShotKind::Missile && shot.age() % 2 == 0) {
        const int halfWidth = mission_->shotHalfSize(static_cast<int>(ShotKind::Missile)).x;
        scenery_.start(EffectKind::EnemySmoke, shot.position() + Pixel{halfWidth, 0});
    }
    return moved == MoveResult::Stays;
}

bool Flight::playLaser(Shot& laser) {
    if (!laser.keepsBurning()) {
        return false;
    }
    const Enemy* owner = enemyOf(laser.owner());
    if (!owner) {
        if (mission_->options().engine == Engine::Dos) {
            report(FaultCode::OrphanLaser, {laser.owner()});
        }
        return false;
    }
    laser.followMuzzle(*owner);
    if (laser.isLaserOnTarget(player())) {
        hurt({laser.owner(), laser.damage(), HitCause::Laser});
    }
    return true;
}

} // namespace raptor
