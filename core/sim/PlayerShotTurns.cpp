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

/// The enemies that flying shots can hit in one frame.
class TargetList {
public:
    explicit TargetList(std::span<Enemy> enemies) {
        for (Enemy& enemy : enemies) {
            if (const PixelBox box = enemy.hitBox(); enemy.isTarget() && box.width > 0 && box.height > 0) {
                targets_[count_++] = {&enemy, enemy.record().isGround() ? reach::ground : reach::air};
                columns_ |= stripsOf(box.x, box.x + box.width - 1);
                rows_ |= stripsOf(box.y, box.y + box.height - 1);
            }
        }
    }

    /// The oldest one at a point within `shotRange`, or null.
    Enemy* find(Pixel point, int reaches) const {
        if ((columns_ >> stripOf(point.x) & rows_ >> stripOf(point.y) & 1) == 0) {
            return nullptr;
        }
        for (const auto& [enemy, kind] : std::span(targets_).first(count_)) {
            if ((kind & reaches) != 0 && enemy->hitBox().contains(point)) {
                return enemy;
            }
        }
        return nullptr;
    }

private:
    struct Target {
        Enemy* enemy;
        /// One bit of `reach`.
        int kind;
    };

    static int stripOf(int coordinate) { return (coordinate - shotRange.y) >> 3; }
    static std::uint64_t stripsOf(int first, int last) {
        const auto strip = [](int coordinate) { return stripOf(std::clamp(coordinate, shotRange.y, screenWidth)); };
        return (std::uint64_t{2} << strip(last)) - (std::uint64_t{1} << strip(first));
    }

    std::array<Target, enemyCapacity> targets_;
    int count_ = 0;
    /// A bit for each strip of 8 pixels that has a target in it. Most shots are in none.
    std::uint64_t columns_ = 0;
    std::uint64_t rows_ = 0;
};

void Flight::playPlayerShots() {
    if (!state_.shots.empty()) {
        const TargetList targets(enemies_);
        playAll(state_.shots, [&](PlayerShot& shot) { return playTurn(shot, targets); });
    }
}

bool Flight::playTurn(PlayerShot& shot, const TargetList& targets) {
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
        Enemy* enemy = targets.find(shot.position, rules.reaches);
        if ((rules.reaches & reach::tiles) != 0 && (!enemy || shot.weapon == Gear::Bombs)) {
            if (const std::optional<CellPos> cell = ground_.cellHitAt(shot.position, frame_)) {
                strikeCell(shot, *cell);
            }
        }
        if (enemy) {
            strikeEnemy(shot, *enemy);
        }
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

void Flight::strikeCell(PlayerShot& shot, CellPos cell) {
    shot.over = true;
    if (shot.weapon != Gear::Bombs) {
        ground_.damage(cell, rulesOf(shot.weapon).damage);
        scenery_.hitCell(shot.position);
        return;
    }
    ground_.damage(cell, bombTileDamage);
    ground_.splash(cell, bombTileDamage);
    if (cell.row > 0 && cell != CellPos{0, 1}) {
        ground_.splash({cell.column, cell.row - 1}, bombTileDamage / 2);
    }
}

void Flight::strikeEnemy(PlayerShot& shot, Enemy& enemy) {
    const WeaponRules& rules = rulesOf(shot.weapon);
    const bool doubles = rules.doublesOnTraining && mission_->options().difficulty == Difficulty::Training;
    enemy.weaken(doubles ? 2 * rules.damage : rules.damage);
    if (shot.weapon == Gear::Disrupter && enemy.disrupt()) {
        sound(SoundCue::Silenced, enemy.middle());
    }
    scenery_.hitEnemy(shot.weapon, shot.position, enemy);
    shot.spent = true;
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
