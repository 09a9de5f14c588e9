// The steps of a Flight that concern the player's ship: its controls, its energy, pickups, and how the level ends.

#include "core/sim/Flight.h"
#include "core/sim/Turns.h"

namespace raptor {
namespace {

constexpr int pickupLimit = 12;
constexpr int smallChangeLimit = 10;
constexpr int moneyLingerFrames = 49;
constexpr int energyPickupPoints = 25;
constexpr int rechargeFrames = 97;
constexpr int lowEnergy = 10;
// Values of the end timer.
constexpr int flyOffTime = 40;
constexpr int blowUpTime = 24;

} // namespace

void Flight::moveShip(const Input& input) {
    PlayerShip& ship = state_.ship;
    if (input.place) {
        ship.position = input.place->position;
        ship.tilt = std::clamp(input.place->tilt, 0, tiltCount - 1);
    } else if (isPlayed()) {
        if (!state_.controlsLocked) {
            ship.steer(input);
        }
        ship.move(!endTimer_);
    }
    state_.shownShip = ship;
}

bool Flight::useKeys(const Input& input) {
    const bool flashGoesOn = state_.flashFrame > 0 && state_.flashFrame < flashFrames;
    state_.flashFrame = std::exchange(state_.detonated, false) ? 1 : flashGoesOn ? state_.flashFrame + 1 : 0;
    scenery_.beginFrame(frame_, state_.flashFrame > 0);
    if (state_.readyFrames[numberOf(Gear::LaserTurret)] >= frame_) {
        // Its ray has been drawn.
        std::erase_if(state_.shots, [](const PlayerShot& shot) { return shot.weapon == Gear::LaserTurret; });
    }

    Hold& hold = state_.hold;
    bool used = false;
    if (input.select) {
        hold.select(*input.select);
    }
    if (input.fire) {
        for (const Gear weapon : {Gear::MachineGuns, Gear::PlasmaCannon, Gear::MicroMissiles}) {
            used |= use(weapon);
        }
        if (const std::optional<Gear> special = hold.selected()) {
            used |= use(*special);
        }
    }
    if (!std::exchange(state_.cycleWasDown, input.cycle) && input.cycle) {
        hold.cycle();
        sound(SoundCue::Cycle);
    }
    if (!std::exchange(state_.megabombWasDown, input.megabomb) && input.megabomb) {
        used |= use(Gear::Megabomb);
    }
    return used;
}

void Flight::hurt(PlayerHit hit) {
    if (!isPlayed() || endTimer_ || (startFrame() > 0 && frame_ <= startFrame() + safeStartFrames)) {
        return;
    }
    if (mission_->options().difficulty == Difficulty::Training && hit.damage > 1) {
        hit.damage /= 2;
    }
    log_.hits.push_back(hit);
    if (state_.invulnerable) {
        return;
    }
    if (state_.hold.has(Gear::PhaseShield)) {
        state_.hold.drainShield(hit.damage);
        scenery_.start(EffectKind::ShieldGlow, {});
        sound(SoundCue::ShieldHit);
    } else {
        state_.energy = std::max(state_.energy - hit.damage, 0);
        sound(SoundCue::HullHit);
    }
}

void Flight::heal(int points) {
    if (state_.energy == fullEnergy) {
        state_.hold.chargeShield(points / 4);
    } else if (!isDying() || mission_->options().engine == Engine::Port) {
        state_.energy = std::min(state_.energy + points, fullEnergy);
    }
}

void Flight::drop(Gear gear, const Enemy& from) {
    std::vector<Pickup>& pickups = state_.pickups;
    if (countOf(pickups) >= pickupLimit ||
        (gear == Gear::Credits50 && std::ranges::count(pickups, gear, &Pickup::gear) >= smallChangeLimit)) {
        return;
    }
    pickups.push_back({.gear = gear,
                       .actor = from.actor(),
                       .anchor = from.dropPoint(),
                       .phase = state_.generator.below(wobblePhases)});
}

void Flight::playPickups() {
    if (state_.pickups.empty()) {
        return;
    }
    const Pixel corner = state_.ship.position;
    const PixelBox scoop{corner.x + 1, corner.y + 1, playerSize - 1, playerSize - 1};
    const int lowestSpot = screenHeight + mission_->halfSizeOf(builtin::pickupGlow.first).y;
    playAll(state_.pickups, [&](Pickup& pickup) {
        ++pickup.age;
        pickup.spot = pickup.anchor + wobbleAt(pickup.phase);
        pickup.cel = pickup.nextCel;
        ++pickup.anchor.y;
        if (frame_ % 2 == 0) {
            pickup.phase = (pickup.phase + 1) % wobblePhases;
            pickup.nextCel = (pickup.cel + 1) % builtin::pickups[numberOf(pickup.gear)].count;
        }
        if (!pickup.collectedFrame && !isDying() && scoop.contains(pickup.anchor)) {
            collect(pickup);
        }
        const bool hasFallen = pickup.spot.y > lowestSpot;
        if (pickup.collectedFrame) {
            return isMoney(pickup.gear) && frame_ < *pickup.collectedFrame + moneyLingerFrames && !hasFallen;
        }
        if (hasFallen) {
            log_.pickups.push_back({pickup.gear, pickup.actor, false, pickup.anchor});
        }
        return !hasFallen;
    });
}

void Flight::collect(Pickup& pickup) {
    pickup.collectedFrame = frame_;
    if (pickup.gear == Gear::Energy) {
        heal(energyPickupPoints);
    } else if (isMoney(pickup.gear)) {
        earn(factsOf(pickup.gear).credits);
    } else {
        state_.hold.gain(pickup.gear);
    }
    log_.pickups.push_back({pickup.gear, pickup.actor, true, pickup.anchor});
    sound(SoundCue::Pickup);
}

void Flight::recharge(bool usedWeapon) {
    if (mission_->options().difficulty == Difficulty::Elite) {
        return;
    }
    state_.idleFrames = usedWeapon ? 0 : (state_.idleFrames + 1) % rechargeFrames;
    if (!usedWeapon && state_.idleFrames == 0 && !endTimer_) {
        heal(1);
    }
}

void Flight::playEnding(const Input& input) {
    if (isDying()) {
        burn();
    } else if (endTimer_ == flyOffTime) {
        state_.controlsLocked = true;
        sound(SoundCue::FlyOff);
    } else if (endTimer_ && *endTimer_ < flyOffTime && !input.place) {
        PlayerShip& ship = state_.ship;
        ship.velocity = {ship.position.x < 152 ? 8 : ship.position.x > 168 ? -8 : 0, -4};
        ship.move(false);
    }
}

void Flight::burn() {
    scenery_.burnShip(state_.ship.position);
    if (scenery_.isOn() && endTimer_ >= blowUpTime) {
        sound(SoundCue::Blast);
        log_.sounds.back().request.pan = scenery_.look(2) == 0 ? 30 : 225;
    }
    endTimer_ = endTimer_.value_or(endingFrames);
    if (endTimer_ == blowUpTime) {
        state_.blownUpFrame = state_.blownUpFrame.value_or(frame_);
        scenery_.blowUpShip(state_.ship.position);
        sound(SoundCue::BigBlast);
    }
}

void Flight::warnOfLowEnergy(int oldEnergy) {
    state_.showsWarnings = false;
    if (state_.energy > lowEnergy || state_.invulnerable) {
        return;
    }
    if (frame_ % 8 == 0) {
        state_.warningLight = !state_.warningLight;
        state_.lostWeaponNotice -= state_.warningLight && state_.lostWeaponNotice != 0 ? 1 : 0;
    }
    // In these frames the game does not notice that the energy has fallen.
    const bool isSpared = frame_ == 1 || state_.flashFrame == flashFrames ||
                          std::ranges::any_of(log_.pickups, [](const PickupEnd& pickup) {
                              return pickup.collected && pickup.gear != Gear::Energy;
                          });
    if (state_.energy < oldEnergy && state_.hold.shieldLevel() == 0 && !isSpared) {
        state_.lostWeaponNotice = 2;
        state_.hold.loseWeapon();
        sound(SoundCue::Crash);
    }
    state_.showsWarnings = state_.warningLight;
    if (state_.showsWarnings && !endTimer_) {
        sound(SoundCue::Warning);
    }
}

void Flight::runScanner() {
    if (scenery_.isOn() && state_.hold.has(Gear::Scanner) && bossPercent() <= 0) {
        scenery_.advanceSweep();
    }
}

int Flight::bossPercent() const {
    std::int64_t sum = 0;
    int bosses = 0;
    for (const Enemy& enemy : enemies_) {
        if (enemy.record().bossflag != 0 && enemy.middle().y >= 0 && enemy.record().hits > 0) {
            sum += std::int64_t{100} * enemy.strength() / enemy.record().hits;
            ++bosses;
        }
    }
    return bosses > 0 ? toCoordinate(sum / bosses) : 0;
}

} // namespace raptor
