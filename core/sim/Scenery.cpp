#include "core/sim/Scenery.h"

#include "core/sim/Turns.h"

namespace raptor {
namespace {

/// By EnemyType::exptype.
constexpr std::array mainExplosions{
    EffectKind::Burst,       EffectKind::LargeFlak,   EffectKind::LargeFlak, EffectKind::SmallBlast,
    EffectKind::GroundBlast, EffectKind::GroundBlast, EffectKind::LargeFlak, EffectKind::Splat,
    EffectKind::EnergyBurst, EffectKind::BigSplat,    EffectKind::Fireball,
};

EffectLayer layerOf(EffectKind kind) {
    if (kind <= EffectKind::Sparkle) {
        return EffectLayer::Low;
    }
    return kind <= EffectKind::MuzzleFlash || kind == EffectKind::Exhaust ? EffectLayer::Middle : EffectLayer::Top;
}

EffectDrift driftOf(EffectKind kind) {
    switch (kind) {
    case EffectKind::MuzzleFlash:
    case EffectKind::ShieldGlow: return EffectDrift::WithShip;
    case EffectKind::Lightning: return EffectDrift::WithEnemy;
    case EffectKind::EnemySmoke: return EffectDrift::Up;
    case EffectKind::Exhaust: return EffectDrift::Down;
    default: return layerOf(kind) == EffectLayer::Low ? EffectDrift::Scroll : EffectDrift::None;
    }
}

} // namespace

Scenery::Scenery(const Mission& mission, Looks looks) : mission_(&mission), looks_(looks), generator_(1) {}

void Scenery::beginFrame(int frame, bool flashing) {
    fallen_.clear();
    laserJitter_ = look(4);
    if (flashing) {
        ++flashedFrames_;
    } else if (colourFrame(frame) % 2 == 1) {
        flickerLit_ = look(3) == 0;
    }
}

void Scenery::play(int frame, Pixel player, std::span<const Enemy> enemies) {
    playAll(effects_, [&](SceneEffect& effect) {
        const int drifts = ++effect.age > 0 ? 1 : 0;
        switch (effect.drift) {
        case EffectDrift::None: break;
        case EffectDrift::Scroll: effect.position.y += frame - 1 <= lastScrollFrame ? drifts : 0; break;
        case EffectDrift::Up: effect.position.y -= 2 * drifts; break;
        case EffectDrift::Down: effect.position.y += 2 * drifts; break;
        case EffectDrift::WithShip: effect.position = player + effect.offset; break;
        case EffectDrift::WithEnemy:
            if (const auto enemy = std::ranges::find(enemies, effect.actor, &Enemy::actor); enemy != enemies.end()) {
                effect.position = enemy->pointOnLeg() + effect.offset;
            }
            break;
        }
        return effect.age < picturesOf(effect.kind).count;
    });
}

void Scenery::advanceSweep() {
    constexpr int sweepLength = 50;
    sweep_ = (sweep_ + 1) % sweepLength;
}

SceneEffect* Scenery::add(EffectKind kind, Pixel centre) {
    if (!isOn() || isFull()) {
        return nullptr;
    }
    const Pixel corner = centre - mission_->halfSizeOf(picturesOf(kind).first);
    effects_.push_back({kind, layerOf(kind), driftOf(kind), -1, corner, corner});
    return &effects_.back();
}

void Scenery::hitEnemy(Gear weapon, Pixel at, const Enemy& enemy) {
    if (weapon == Gear::Bombs) {
        start(EffectKind::SmallBlast, at);
    } else if (weapon == Gear::Disrupter) {
        start(EffectKind::BlueSpark, at);
        if (SceneEffect* lightning = add(EffectKind::Lightning, enemy.middle() - enemy.position())) {
            lightning->actor = enemy.actor();
        }
    } else {
        start(weapon == Gear::GroundMissiles || look(2) == 0 ? EffectKind::OrangeSpark : EffectKind::BlueSpark, at);
    }
}

void Scenery::hitCell(Pixel at) {
    if (SceneEffect* spark = add(look(2) == 0 ? EffectKind::BlueSpark : EffectKind::OrangeSpark, at)) {
        spark->position = at;
        spark->layer = EffectLayer::Low;
    }
}

void Scenery::leaveWreck(Pixel corner) {
    const Pixel at = corner + Pixel{8 + look(8), 26};
    ++wrecks_;
    if (wrecks_ % 3 == 0) {
        start(EffectKind::Sparkle, at);
    }
    if (wrecks_ % 5 == 0) {
        start(EffectKind::Flare, at);
    }
}

void Scenery::explode(const Enemy& enemy) {
    if (!isOn()) {
        return;
    }
    fallen_.push_back(enemy);
    const int type = enemy.record().exptype;
    if (type == explosion::mediumGround) {
        start(look(2) == 0 ? EffectKind::Sparkle : EffectKind::Flare, randomSpot(enemy.box()));
    }
    if (hasIndex(mainExplosions, type)) {
        start(mainExplosions[type], enemy.middle());
    }
    if (type == explosion::largeAir || type == explosion::largeGround || type == explosion::boss) {
        scatterDebris(enemy);
    }
}

void Scenery::scatterDebris(const Enemy& enemy) {
    const std::int64_t pieces = std::int64_t{enemy.type().width >> 4} * (enemy.type().height >> 4);
    for (int piece = 0; piece < pieces && !isFull(); ++piece) {
        const Pixel at = randomSpot(enemy.box());
        if (enemy.record().exptype == explosion::largeAir) {
            start(piece % 2 == 0 ? EffectKind::Fireball : EffectKind::Burst, at);
        } else if (enemy.record().exptype == explosion::largeGround) {
            start(look(2) == 0 ? EffectKind::Flare : EffectKind::Sparkle, at);
            start(EffectKind::SmallBlast, at);
        } else if (SceneEffect* flare = add(EffectKind::Flare, at)) {
            flare->layer = EffectLayer::Top;
            start(piece % 2 == 0 ? EffectKind::Fireball : EffectKind::LargeFlak, at);
        }
    }
}

void Scenery::burnShip(Pixel corner) {
    for (const EffectKind kind : {EffectKind::Burst, EffectKind::SmallFlak}) {
        start(kind, randomSpot({corner.x, corner.y, playerSize, playerSize}));
    }
}

void Scenery::blowUpShip(Pixel corner) {
    start(EffectKind::LargeFlak, corner + halfShip);
    // The game asks for 512, which is more than there is ever room for.
    for (int piece = 0; isOn() && !isFull(); ++piece) {
        start(piece % 2 == 0 ? EffectKind::Fireball : EffectKind::LargeFlak,
              corner - halfShip + Pixel{2 * look(playerSize), 2 * look(playerSize)});
    }
}

} // namespace raptor
