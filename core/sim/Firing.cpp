// How a Flight launches the player's weapons.

#include "core/sim/Flight.h"

namespace raptor {
namespace {

constexpr Pixel megabombAim{160, 75};

} // namespace

bool Flight::use(Gear weapon) {
    if (!state_.hold.has(weapon)) {
        return false;
    }
    if (int& readyFrame = state_.readyFrames[numberOf(weapon)]; frame_ >= readyFrame) {
        readyFrame = frame_ + rulesOf(weapon).period;
        launch(weapon);
    }
    return true;
}

void Flight::launch(Gear weapon) {
    const ShipSpans spans = state_.ship.spans();
    const auto addPair = [&](int right, int left) {
        addShot(weapon, {right, 0});
        addShot(weapon, {-left, 0});
    };
    const auto flashMuzzles = [&](int span, int y) {
        scenery_.start(EffectKind::MuzzleFlash, {span, y});
        scenery_.start(EffectKind::MuzzleFlash, {-span - 1, y});
    };
    switch (weapon) {
    case Gear::Minigun:
    case Gear::LaserTurret: launchAimed(weapon); return;
    case Gear::MachineGuns:
        addPair(spans.innerGuns, spans.innerGuns + 1);
        flashMuzzles(spans.innerGuns, 0);
        state_.gunFlashFrame = frame_;
        break;
    case Gear::MicroMissiles:
        addPair(spans.outerGuns, spans.outerGuns);
        state_.gunFlashFrame = frame_;
        break;
    case Gear::DumbfireMissiles:
        for (const int side : {1, -1}) {
            addShot(weapon, {}, player() + Pixel{side * (10 + state_.generator.below(16)), 5});
        }
        break;
    case Gear::MissilePods: flashMuzzles(spans.middleGuns, 1); [[fallthrough]];
    case Gear::AirMissiles:
    case Gear::GroundMissiles: addPair(spans.middleGuns, spans.middleGuns); break;
    case Gear::Disrupter: addShot(weapon, {-4, 0}); break;
    case Gear::Megabomb:
        state_.hold.spendMegabomb();
        addShot(weapon, {}, megabombAim);
        break;
    case Gear::TwinLaser: addPair(spans.outerGuns, spans.outerGuns); break;
    case Gear::DeathRay: addShot(weapon, {0, -24}); break;
    default: addShot(weapon, {});
    }
    sound(rulesOf(weapon).sound);
}

void Flight::launchAimed(Gear weapon) {
    const bool isTurret = weapon == Gear::LaserTurret;
    const auto isTarget = [&](const Enemy& enemy) {
        return enemy.isTarget() && !(isTurret && enemy.record().isGround());
    };
    const int targets = static_cast<int>(std::ranges::count_if(enemies_, isTarget));
    if (!hasRoomForShot()) {
        return;
    }
    if (targets == 0) {
        if (isTurret) {
            sound(SoundCue::NoTarget);
        }
        return;
    }
    int skipped = state_.generator.below(targets);
    Enemy& target =
        *std::ranges::find_if(enemies_, [&](const Enemy& enemy) { return isTarget(enemy) && skipped-- == 0; });
    if (target.hasNoSize()) {
        report(FaultCode::ZeroSizePicture, target);
        return;
    }
    const PixelBox box = target.box();
    if (isTurret) {
        const Pixel end = target.pointOnLeg() + scenery_.randomSpot({-1, -1, box.width, box.height});
        target.weaken(rulesOf(weapon).damage);
        addShot(weapon, end - player());
        scenery_.start(EffectKind::TurretFlash, end);
    } else {
        const int x = box.x + state_.generator.below(box.width) - 1;
        addShot(weapon, {}, {x, target.middle().y + state_.generator.below(box.height) - 1});
    }
    sound(rulesOf(weapon).sound);
}

bool Flight::hasRoomForShot() {
    const bool hasRoom = countOf(state_.shots) < playerShotLimit;
    if (!hasRoom) {
        report(FaultCode::PlayerShotOverflow, {});
    }
    return hasRoom;
}

void Flight::addShot(Gear weapon, Pixel offset, Pixel aim) {
    if (!hasRoomForShot()) {
        return;
    }
    const bool startsAnywhere = weapon == Gear::MachineGuns || weapon == Gear::PlasmaCannon || weapon == Gear::Minigun;
    const Pixel from = player() + offset;
    state_.shots.push_back({.weapon = weapon,
                            .inFirstStage = weapon == Gear::DumbfireMissiles,
                            .point = from,
                            .line = Line(from, aim),
                            .speed = rulesOf(weapon).firstSpeed,
                            .nextCel = startsAnywhere ? scenery_.look(builtin::playerShots[numberOf(weapon)].count) : 0,
                            .firedFrom = player()});
}

} // namespace raptor
