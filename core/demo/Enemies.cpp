#include "core/demo/Enemies.h"

#include "core/demo/EnemyDesigns.h"

#include <algorithm>

namespace raptor::demo {
namespace {

void copyLists(const Design& design, EnemyType& type) {
    const auto narrow = [](int value) { return static_cast<std::int16_t>(value); };
    for (const Point waypoint : design.path) {
        type.flightx[type.numflight] = narrow(waypoint.x);
        type.flighty[type.numflight++] = narrow(waypoint.y);
    }
    for (const Gun& gun : design.guns) {
        type.shoot_type[type.numguns] = gun.shot;
        type.shootx[type.numguns] = narrow(gun.muzzle.x);
        type.shooty[type.numguns++] = narrow(gun.muzzle.y);
    }
    for (const Flame& jet : design.flames) {
        type.engx[type.numengs] = narrow(jet.left);
        type.engy[type.numengs] = narrow(jet.bottom);
        type.englx[type.numengs++] = narrow(jet.width);
    }
}

EnemyType recordOf(const Design& design) {
    const bool isBoss = design.blast == BossBlast;
    EnemyType type{.iname = ItemName(design.look.name),
                   .bonus = design.pickup ? numberOf(*design.pickup) : -1,
                   .exptype = design.blast};
    type.flighttype = design.flight;
    type.movespeed = design.speed;
    type.repos = design.flight == flight::patrol ? 1 : 0;
    type.num_frames = design.look.frames;
    type.rewind = design.opensFirst ? 1 : design.look.frames;
    type.animtype = design.opensFirst ? 1 : 0;
    type.frame_rate = design.opensFirst ? 4 : type.isGround() ? 2 : 0;
    type.countdown = 10;
    type.shadow = 1;
    type.suck = !isBoss && !type.isGround() ? 1 : 0;
    type.bossflag = isBoss ? 1 : 0;
    type.song = isBoss ? 0 : -1;
    type.hits = design.hits;
    type.money = design.hits * 25;
    type.shootstart = 8;
    type.shootcnt = design.rhythm.volleys;
    type.shotspace = design.rhythm.gap;
    type.shootframe = design.rhythm.pause;
    copyLists(design, type);
    return type;
}

} // namespace

Foe mirrored(Foe foe) {
    using enum Foe;
    for (const auto& [left, right] : {std::pair{DartLeft, DartRight},
                                      {FalconLeft, FalconRight},
                                      {SowerLeft, SowerRight},
                                      {TankLeft, TankRight},
                                      {TankerLeft, TankerRight},
                                      {GunboatLeft, GunboatRight}}) {
        if (foe == left || foe == right) {
            return foe == left ? right : left;
        }
    }
    return foe;
}

Enemies makeEnemies() {
    Enemies enemies;

    for (const Design& design : enemyDesigns()) {
        const ItemName name = enemies.library.types.emplace_back(recordOf(design)).iname;
        if (std::ranges::count(enemies.graphics, name, &Graphic::name) == 0) {
            Graphic& graphic = enemies.graphics.emplace_back(Graphic{name, {}});
            for (int frame = 0; frame < design.look.frames; ++frame) {
                graphic.frames.push_back(design.look.paint(frame).picture(PictureKind::Sprite));
            }
        }
    }
    return enemies;
}

} // namespace raptor::demo
