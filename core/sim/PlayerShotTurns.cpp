// The step of a Flight in which the player's shots fly and strike.

#include "core/sim/Flight.h"
#include "core/sim/Turns.h"

namespace raptor {
namespace {

constexpr PixelBox shotRange{0, -16, screenWidth + 1, screenHeight + 17};
constexpr int beamTurns = 4;
constexpr int beamReachY = -30;
constexpr int bombTileDamage = 50;
constexpr int megabombTileDamage = 20;

void speedUp(PlayerShot& shot, const WeaponRules& rules) {
    shot.speed = std::min(shot.speed + 1, rules.topSpeed);
    if (++shot.nextCel >= builtin::playerShots[numberOf(shot.weapon)].count) {
        shot.nextCel = shot.weapon == Gear::DumbfireMissiles || shot.weapon == Gear::Minigun ? 1 : 0;
    }
}

void moveOn(PlayerShot& shot, const WeaponRules& rules) {
    if (rules.path == ShotPath::Up) {
        shot.point.y -= shot.speed;
        shot.spent |= shot.point.y < 0;
    } else {
        shot.step += shot.speed;
        shot.point = shot.line.point(shot.step);
        shot.over = shot.step > shot.line.length();
    }
}

} // namespace

void Flight::playPlayerShots() {
    if (state_.shots.empty()) {
        return;
    }
    for (int index = 0; index < countOf(enemies_); ++index) {
        if (const Enemy& enemy = enemies_[index]; enemy.isTarget()) {
            targets_.push_back({enemy.hitBox(), enemy.record().isGround() ? reach::ground : reach::air, index});
        }
    }
    playAll(state_.shots, [this](PlayerShot& shot) { return playTurn(shot); });
    targets_.clear();
}

bool Flight::playTurn(PlayerShot& shot) {
    const WeaponRules& rules = rulesOf(shot.weapon);
    if (rules.path >= ShotPath::Ray) {
        return rules.path == ShotPath::Ray || playBeam(shot);
    }
    const Pixel half = mission_->shotHalfSize(shot.weapon);
    shot.position = shot.point - half;
    shot.cel = shot.nextCel;
    if (shot.weapon >= Gear::MissilePods && shot.weapon <= Gear::GroundMissiles) {
        scenery_.start(EffectKind::Exhaust, shot.position + Pixel{half.x, 2 * half.y});
    }
    const bool isInRange = shotRange.contains(shot.position);
    if (isInRange && !shot.inFirstStage) {
        speedUp(shot, rules);
    }
    if (!isInRange || shot.spent) {
        shot.over = true;
    } else if (shot.weapon != Gear::Megabomb) {
        strike(shot, rules);
    }
    if (shot.over) {
        if (shot.weapon == Gear::Megabomb) {
            detonate();
        }
        if (!std::exchange(shot.inFirstStage, false)) {
            return false;
        }
        shot.line = Line(shot.point, {shot.point.x + state_.generator.below(32) - 16, 0});
        shot.step = 0;
        scenery_.start(EffectKind::Exhaust, shot.point);
    }
    moveOn(shot, rules);
    return true;
}

bool Flight::playBeam(PlayerShot& beam) {
    const int column = beam.point.x - mission_->shotHalfSize(beam.weapon).x;
    for (Enemy& enemy : enemies_) {
        const PixelBox box = enemy.hitBox();
        const int y = enemy.position().y;
        if (column < box.x || column >= box.x + box.width || y <= beamReachY || y >= player().y) {
            continue;
        }
        enemy.weaken(rulesOf(beam.weapon).damage);
        // The game's beam passes through an enemy that it leaves at just this strength.
        if (enemy.strength() != -1) {
            beam.top = enemy.middle().y;
            break;
        }
    }
    beam.position = Pixel{column, beam.point.y} + player() - beam.firedFrom;
    beam.cel = beam.nextCel++;
    return beam.nextCel < beamTurns;
}

void Flight::strike(PlayerShot& shot, const WeaponRules& rules) {
    if (shot.weapon == Gear::Bombs) {
        if (const std::optional<CellPos> cell = ground_.cellHitAt(shot.position, frame_)) {
            ground_.damage(*cell, bombTileDamage);
            ground_.splash(*cell, bombTileDamage);
            if (cell->row > 0 && *cell != CellPos{0, 1}) {
                ground_.splash({cell->column, cell->row - 1}, bombTileDamage / 2);
            }
            shot.over = true;
        }
        strikeEnemy(shot, rules);
    } else if (!strikeEnemy(shot, rules) && (rules.reaches & reach::tiles) != 0) {
        if (const std::optional<CellPos> cell = ground_.cellHitAt(shot.position, frame_)) {
            ground_.damage(*cell, rules.damage);
            scenery_.hitCell(shot.position);
            shot.over = true;
        }
    }
}

bool Flight::strikeEnemy(PlayerShot& shot, const WeaponRules& rules) {
    const auto target = std::ranges::find_if(targets_, [&](const Target& each) {
        return each.hitBox.contains(shot.position) && (each.kind & rules.reaches) != 0;
    });
    if (target == targets_.end()) {
        return false;
    }
    Enemy& enemy = enemies_[target->index];
    const bool doubles = rules.doublesOnTraining && mission_->options().difficulty == Difficulty::Training;
    enemy.weaken(doubles ? 2 * rules.damage : rules.damage);
    if (shot.weapon == Gear::Disrupter && enemy.disrupt()) {
        sound(SoundCue::Silenced, enemy.middle());
    }
    scenery_.hitEnemy(shot.weapon, shot.position, enemy);
    shot.spent = true;
    return true;
}

void Flight::detonate() {
    shots_.clear();
    ground_.damageWindow(frame_, megabombTileDamage);
    for (Enemy& enemy : enemies_) {
        enemy.weaken(rulesOf(Gear::Megabomb).damage);
    }
    state_.detonated = true;
    scenery_.start(EffectKind::ShieldGlow, {});
    sound(SoundCue::Blast);
    sound(SoundCue::GroundBlast);
}

} // namespace raptor
