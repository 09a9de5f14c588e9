#pragma once

#include "core/format/Picture.h"
#include "core/format/SpriteLibrary.h"

namespace raptor::demo {

/// The enemy types, in the library's order. Left and right are the way that they head.
enum class Foe : std::uint8_t {
    Dart,
    DartLeft,
    DartRight,
    FalconLeft,
    FalconRight,
    Hornet,
    HornetSentry,
    Manta,
    Urchin,
    SowerLeft,
    SowerRight,
    Lancer,
    Warden,
    Turret,
    Silo,
    Radar,
    TankLeft,
    TankRight,
    TankerLeft,
    TankerRight,
    GunboatLeft,
    GunboatRight,
    RedBoss,
    BlueBoss,
    VioletBoss,
    PlasmaCourier,
    MissileCourier,
    MinigunCourier,
    PodCourier,
    PulseCourier,
    ShieldCourier,
    EnergyCourier,
    ScannerCourier,
};

/// The type that heads the other way, or the same one.
Foe mirrored(Foe foe);

struct Graphic {
    ItemName name;
    std::vector<Picture> frames;
};

struct Enemies {
    SpriteLibrary library;
    std::vector<Graphic> graphics;
};

Enemies makeEnemies();

} // namespace raptor::demo
