#include "core/sim/Flight.h"

namespace raptor {
namespace {

constexpr int closingFrames = 61;
constexpr int smokingStrength = 50;

/// Gives each object its turn, oldest first, and drops those for which it returns false.
template <typename Object, typename Turn>
void playAll(std::vector<Object>& objects, Turn turn) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (turn(objects[index]) && kept++ != index) {
            objects[kept - 1] = objects[index];
        }
    }
    objects.erase(objects.begin() + static_cast<std::ptrdiff_t>(kept), objects.end());
}

template <typename Target, typename Destroy>
void forEachDue(const std::set<std::pair<int, Target>>& script, int frame, Target lowest, Destroy destroy) {
    for (auto next = script.lower_bound({frame, lowest}); next != script.end() && next->first == frame; ++next) {
        destroy(next->second);
    }
}

} // namespace

Flight::Flight(Project project, std::string_view map, FlightOptions options)
    : Flight(std::make_shared<const Mission>(std::move(project), map, std::move(options))) {}

Flight::Flight(Project project, const Level& level, FlightOptions options)
    : Flight(std::make_shared<const Mission>(std::move(project), level, std::move(options))) {}

Flight::Flight(std::shared_ptr<const Mission> mission) : mission_(std::move(mission)), ground_(*mission_) {
    log_.faults = mission_->loadFaults();
    settleOutcome();
}

bool Flight::step() {
    if (isOver()) {
        return false;
    }
    ++frame_;
    log_.clear();
    if (!mission_->options().whatIf.isEmpty()) {
        applyWhatIf();
    }
    ground_.step(frame_, log_);
    spawnGroups();
    playEnemies();
    playShots();
    checkDrawing();
    settleOutcome();
    return true;
}

const Fault* Flight::failure() const {
    if (mission_->options().onFault == OnFault::FlyOn && mission_->hasLevel()) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(log_.faults, endsFlight, &Fault::code);
    return found == log_.faults.end() ? nullptr : &*found;
}

const Enemy* Flight::enemyOf(int actor) const {
    const auto found = std::ranges::find(enemies_, actor, &Enemy::actor);
    return found == enemies_.end() ? nullptr : &*found;
}

const Enemy* Flight::enemyAt(Pixel point) const {
    const Enemy* front = nullptr;
    for (const Enemy& enemy : enemies_) {
        const bool isBeneath = front && enemy.record().isGround() && !front->record().isGround();
        if (!isBeneath && enemy.box().contains(point)) {
            front = &enemy;
        }
    }
    return front;
}

void Flight::applyWhatIf() {
    const WhatIf& script = mission_->options().whatIf;
    if (const auto later = script.playerFrom.upper_bound(frame_); later != script.playerFrom.begin()) {
        const Pixel wanted = std::prev(later)->second;
        player_ = {std::clamp(wanted.x, 0, screenWidth - 1), std::clamp(wanted.y, 0, screenHeight - 1)};
    }
    forEachDue(script.destroyedCells, frame_, CellPos{}, [this](CellPos pos) { ground_.destroy(pos); });
}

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
    log_.spawns.push_back({actor, enemy.strength()});
    log_.mostEnemies = std::max(log_.mostEnemies, countOf(enemies_)) + 1;
    if (countOf(enemies_) < enemyCapacity) {
        enemies_.push_back(enemy);
    } else {
        log_.removals.push_back({actor});
    }
}

void Flight::playEnemies() {
    forEachDue(mission_->options().whatIf.destroyedActors, frame_, 0, [this](int actor) {
        if (const auto found = std::ranges::find(enemies_, actor, &Enemy::actor); found != enemies_.end()) {
            found->destroy();
        }
    });
    playAll(enemies_, [this](Enemy& enemy) { return playTurn(enemy); });
    if (!log_.removals.empty() && enemies_.empty() && isListFinished()) {
        closingFrame_ = frame_ + closingFrames;
    }
}

bool Flight::playTurn(Enemy& enemy) {
    const EnemyType& record = enemy.record();
    enemy.animate();
    const MoveResult moved = enemy.move(frame_, player_);
    if (moved == MoveResult::FreezesGame) {
        report(FaultCode::NegativeSpeed, enemy);
    }
    if (record.numguns > 0 && enemy.firesVolley()) {
        fireVolley(enemy);
    }
    if (moved != MoveResult::Stays) {
        log_.removals.push_back({enemy.actor()});
        return false;
    }
    const bool hasNoSize = enemy.type().width == 0 || enemy.type().height == 0;
    if (hasNoSize && record.bossflag != 0 && enemy.strength() < smokingStrength && frame_ % 4 >= 2) {
        report(FaultCode::ZeroSizePicture, enemy);
    }
    if (enemy.strength() > 0) {
        return true;
    }
    if (hasNoSize && record.exptype == mediumGroundExplosion) {
        report(FaultCode::ZeroSizePicture, enemy);
    }
    if (record.bonus < -1) {
        report(FaultCode::BadBonus, enemy);
    }
    log_.removals.push_back({enemy.actor(), true});
    return false;
}

void Flight::fireVolley(Enemy& enemy) {
    for (int gun = 0; gun < enemy.type().gunCount(); ++gun) {
        if (mission_->options().engine == Engine::Port && !enemy.muzzle(gun).isOnScreen()) {
            continue;
        }
        if (countOf(shots_) >= shotLimit) {
            report(FaultCode::ShotLimit, enemy);
            return;
        }
        const int kind = enemy.type().element(enemy.record().shoot_type, gun);
        if (kind < 0 || kind >= shotKindCount) {
            report(FaultCode::BadShotType, enemy);
        } else if (const auto shot = Shot::launch(*mission_, enemy, gun, static_cast<ShotKind>(kind), player_)) {
            shots_.push_back(*shot);
            if (shot->kind() == ShotKind::Mine) {
                log_.mines.push_back(shot->position());
            }
        }
    }
}

void Flight::playShots() {
    playAll(shots_, [this](Shot& shot) { return playTurn(shot); });
}

bool Flight::playTurn(Shot& shot) {
    if (shot.kind() != ShotKind::Laser) {
        const MoveResult moved = shot.fly(player_);
        if (moved == MoveResult::FreezesGame) {
            const auto owner = std::ranges::find(enemies_, shot.owner(), &Enemy::actor);
            if (owner == enemies_.end() || owner->isNewFault(FaultCode::NegativeSpeed)) {
                report(FaultCode::NegativeSpeed, {shot.owner()});
            }
        }
        return moved == MoveResult::Stays;
    }
    if (!shot.keepsBurning()) {
        return false;
    }
    const Enemy* owner = enemyOf(shot.owner());
    if (owner) {
        shot.followMuzzle(*owner);
    } else if (mission_->options().engine == Engine::Dos) {
        report(FaultCode::OrphanLaser, {shot.owner()});
    }
    return owner != nullptr;
}

void Flight::checkDrawing() {
    ground_.checkPictures(frame_, log_);
    int shadows = 0;
    for (Enemy& enemy : enemies_) {
        if (!enemy.record().isGround()) {
            continue;
        }
        checkPicture(enemy);
        if (enemy.record().shadow != 0 && ++shadows > groundShadowLimit && !std::exchange(shadowsRanOut_, true)) {
            report(FaultCode::ShadowLimit, enemy);
        }
    }
    for (Enemy& enemy : enemies_) {
        if (!enemy.record().isGround()) {
            checkPicture(enemy);
        }
    }
}

void Flight::checkPicture(Enemy& enemy) {
    if (!enemy.takeCelChange()) {
        return;
    }
    const Item* picture = mission_->picture(enemy.type(), enemy.cel());
    const bool isStray = enemy.cel() < 0 || enemy.cel() >= std::max(enemy.record().num_frames, 1);
    if (isStray) {
        report(FaultCode::AnimRunaway, enemy);
    }
    if (!picture) {
        report(FaultCode::ItemOutOfRange, enemy);
    } else if (picture->isEmpty()) {
        report(FaultCode::EmptyItem, enemy);
    } else if (isStray && !enemy.hasFault(FaultCode::WrongPictureFormat) && !isWellFormedSprite(*picture)) {
        // A type's own pictures are the same in every flight, so the checker reads those once.
        report(FaultCode::WrongPictureFormat, enemy);
    }
}

void Flight::report(FaultCode code, Enemy& enemy) {
    if (enemy.isNewFault(code)) {
        report(code, {enemy.actor()});
    }
}

void Flight::report(FaultCode code, std::vector<int> actors) {
    log_.faults.push_back({code, frame_, std::move(actors)});
}

void Flight::settleOutcome() {
    if (!log_.faults.empty() && failure()) {
        outcome_ = Outcome::Failed;
    } else if (frame_ == closingFrame_) {
        outcome_ = Outcome::Complete;
    } else if (frame_ < lastFlightFrame) {
        outcome_ = Outcome::Flying;
    } else if (closingFrame_) {
        outcome_ = Outcome::Finishing;
    } else if (!isListFinished()) {
        outcome_ = Outcome::SpawnStall;
    } else {
        outcome_ = enemies_.empty() ? Outcome::NeverEnds : Outcome::EnemiesRemain;
    }
}

} // namespace raptor
