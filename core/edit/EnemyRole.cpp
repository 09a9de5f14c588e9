#include "core/edit/EnemyRole.h"

#include "core/edit/MountEdits.h"
#include "core/edit/PathEdits.h"
#include "core/edit/TypeEdits.h"
#include "core/project/Edits.h"

#include <algorithm>

namespace raptor {
namespace {

constexpr int aimedShot = 0;

// The numbers are near those of the shipped turrets and of the first bosses.

void makeTurret(EnemyType& type, const Picture& picture) {
    constexpr int mediumGroundExplosion = 4;
    constexpr int largeGroundExplosion = 5;
    type.flighttype = flight::fixed;
    type.exptype = std::max(picture.width, picture.height) > 32 ? largeGroundExplosion : mediumGroundExplosion;
    type.numflight = 0;
    type.flightx = {};
    type.flighty = {};
    // With no speed it would never wake.
    type.movespeed = 1;
    type.shadow = 0;
    type.hits = 40;
    type.money = 1000;
    type.shootcnt = 2;
    setGun(type, 0, {picture.width / 2, picture.height / 2, aimedShot});
}

void makeBoss(EnemyType& type, const Picture& picture) {
    constexpr int bossExplosion = 6;
    type.flighttype = flight::patrol;
    type.exptype = bossExplosion;
    type.bossflag = 1;
    type.song = 0;
    type.hits = 300;
    type.money = 3000;
    type.shootcnt = 6;
    type.numflight = 0;
    type.flightx = {};
    type.flighty = {};
    for (const PathPoint point : {PathPoint{0, -55}, {-60, -45}, {0, -30}, {60, -45}}) {
        insertWaypoint(type, type.numflight, point);
    }
    type.repos = 0;
    setGun(type, 0, {picture.width / 2, picture.height - 1, aimedShot});
    addGun(type, {picture.width / 4, picture.height - 1}, picture.width);
}

} // namespace

TypeRef newEnemyFromArt(Project& project, int bank, std::string_view name, std::span<const Picture> frames,
                        EnemyRole role) {
    const TypeRef added = newTypeFromArt(project, bank, name, frames);
    if (role != EnemyRole::Air) {
        editType(project, added,
                 [&](EnemyType& type) { (role == EnemyRole::Boss ? makeBoss : makeTurret)(type, frames.front()); });
    }
    return added;
}

} // namespace raptor
