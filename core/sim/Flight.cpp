#include "core/sim/Flight.h"

#include "core/sim/MissingForPlay.h"

#include <tuple>

namespace raptor {

Flight::Flight(Project project, std::string_view map, FlightOptions options)
    : Flight(std::make_shared<const Mission>(std::move(project), map, std::move(options))) {}

Flight::Flight(Project project, const Level& level, FlightOptions options)
    : Flight(std::make_shared<const Mission>(std::move(project), level, std::move(options))) {}

Flight::Flight(std::shared_ptr<const Mission> mission)
    : mission_(std::move(mission)), ground_(*mission_), onFault_(mission_->options().onFault) {
    log_.faults = mission_->loadFaults();
    settleOutcome();
}

void Flight::takeOver(const Loadout& loadout, TakeOverOptions options) {
    if (isOver()) {
        return;
    }
    takeOverFrame_ = frame_;
    onFault_ = options.onFault;
    overflowing_ = false;
    scenery_ = Scenery(*mission_, options.looks);
    // The game starts with the ship banked a little.
    const PlayerShip ship{.position = state_.ship.position, .tilt = levelTilt + 1};
    state_ = {.ship = ship,
              .shownShip = ship,
              .hold = Hold(loadout, isRegistered(mission_->project())),
              .energy = std::clamp(loadout.energy, 1, fullEnergy),
              .credits = loadout.credits,
              .invulnerable = loadout.invulnerable,
              .generator = Generator(1024 * (mission_->slot().value_or(MapSlot{}).wave - 1))};
    log_.clear();
    log_.faults = mission_->loadFaults();
    if (options.needsPictures && lacksBuiltInPictures(mission_->project(), mission_->slot())) {
        report(FaultCode::EmptyItem, {});
    }
    settleOutcome();
}

bool Flight::step() {
    return step(mission_->options().whatIf.inputAt(frame_ + 1));
}

bool Flight::step(const Input& input) {
    if (isOver()) {
        return false;
    }
    ++frame_;
    log_.clear();
    const int oldEnergy = state_.energy;
    moveShip(input);
    const bool usedWeapon = isPlayed() && useKeys(input);
    const bool isLastFrame = endTimer_ == 0;
    endTimer_ = endTimer_ > 0 ? std::optional(*endTimer_ - 1) : std::nullopt;
    if (!mission_->options().whatIf.isEmpty()) {
        applyWhatIf();
    }
    playTiles();
    spawnGroups();
    playEnemies();
    playShots();
    if (isPlayed()) {
        playPickups();
        playPlayerShots();
        scenery_.play(frame_, player(), enemies_);
        recharge(usedWeapon);
        playEnding(input);
        warnOfLowEnergy(oldEnergy);
        runScanner();
    }
    checkDrawing();
    settleOutcome(isLastFrame);
    return true;
}

bool Flight::operator==(const Flight& other) const {
    const auto parts = [](const Flight& flight) {
        return std::tie(flight.frame_, flight.state_, flight.enemies_, flight.shots_, flight.ground_, flight.scenery_,
                        flight.takeOverFrame_, flight.endTimer_, flight.outcome_);
    };
    return parts(*this) == parts(other);
}

const Fault* Flight::failure() const {
    if (onFault_ == OnFault::FlyOn && mission_->hasLevel()) {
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
    const auto& cells = script.destroyedCells;
    for (auto next = cells.lower_bound({frame_, {}}); next != cells.end() && next->first == frame_; ++next) {
        ground_.destroy(next->second);
    }
}

void Flight::playTiles() {
    ground_.step(frame_, isPlayed(), log_);
    if (!isPlayed()) {
        return;
    }
    const auto cornerOf = [this](CellPos pos) {
        return mapToScreen({pos.column * tileSize, pos.row * tileSize}, frame_);
    };
    for (const CellPos pos : log_.blownUp) {
        const Pixel middle = cornerOf(pos) + Pixel{tileSize / 2, tileSize / 2};
        earn(ground_.bounty(pos));
        scenery_.start(EffectKind::GroundBlast, middle);
        sound(SoundCue::GroundBlast, middle);
    }
    for (const CellPos pos : log_.wrecked) {
        // The game is off by a row if the window has moved while the cell burned.
        const bool hasMoved = windowRowAt(frame_) != windowRowAt(frame_ - burnFrames);
        scenery_.leaveWreck(cornerOf(pos) - Pixel{0, hasMoved ? tileSize : 0});
    }
}

void Flight::addSound(SoundCue cue, std::optional<Pixel> source) {
    const CueRules& rules = rulesOf(cue);
    EffectRequest request = source ? heardFrom(rules.request, *source - player()) : rules.request;
    if (rules.pitchVaries) {
        request.pitch += scenery_.look(40) - 20;
    }
    if (cue == SoundCue::Monkey) {
        request.sample = monkeySamples()[scenery_.look(countOf(monkeySamples()))];
    }
    log_.sounds.push_back({cue, request});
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

void Flight::settleOutcome(bool isLastFrame) {
    if (!log_.faults.empty() && failure()) {
        outcome_ = Outcome::Failed;
    } else if (isLastFrame) {
        outcome_ = isDying() ? Outcome::Died : Outcome::Complete;
    } else if (frame_ < lastFlightFrame || isPlayed()) {
        outcome_ = Outcome::Flying;
    } else if (endTimer_) {
        outcome_ = Outcome::Finishing;
    } else if (!isListFinished()) {
        outcome_ = Outcome::SpawnStall;
    } else {
        outcome_ = enemies_.empty() ? Outcome::NeverEnds : Outcome::EnemiesRemain;
    }
}

} // namespace raptor
