#include "core/demo/Enemies.h"

#include "core/demo/art/Craft.h"

#include <algorithm>
#include <functional>

namespace raptor::demo {
namespace {

enum Shot : std::uint8_t { Aimed, Down, DownLeft, DownRight, Missile, Laser, Mine, Plasma };
enum Blast : std::uint8_t { SmallAir, MediumAir, LargeAir, SmallGround, MediumGround, LargeGround, BossBlast };
enum Pickup : std::int8_t { Nothing = -1, MicroMissiles = 2, Megabomb = 11, Energy = 16, Credits = 21 };

struct Gun {
    Shot shot;
    Point muzzle;
};

struct Flame {
    int left;
    int bottom;
    int width;
};

/// Volleys in a burst, idle frames between them, and frames between bursts.
struct Rhythm {
    int volleys = 1;
    int gap = 0;
    int pause = 40;
};

struct Design {
    std::string_view name;
    std::function<Canvas(int)> paint;
    int frames;
    int flight;
    int speed;
    int hits;
    Blast blast;
    std::vector<Point> path;
    std::vector<Gun> guns;
    Rhythm rhythm;
    std::vector<Flame> flames;
    Pickup pickup = Nothing;
    /// Its guns wait for the animation to play once.
    bool opensFirst = false;
};

Design flying(Design design, int flightType, std::vector<Point> path) {
    design.flight = flightType;
    design.path = std::move(path);
    return design;
}

Design headingLeft(Design design) {
    for (Point& waypoint : design.path) {
        waypoint.x = -waypoint.x;
    }
    return design;
}

Design drivingLeft(Design design, std::string_view name) {
    const int width = design.paint(0).width();
    design.name = name;
    design.flight = flight::drivesLeft;
    design.paint = [paint = design.paint](int frame) { return paint(frame).flipped(); };
    for (Gun& gun : design.guns) {
        gun.muzzle.x = width - gun.muzzle.x;
    }
    return design;
}

Design boss(std::string_view name, Ramp livery, int hits, Shot mainGun) {
    return {name,
            [livery](int frame) { return craft::leviathan(frame, livery); },
            4,
            flight::patrol,
            2,
            hits,
            BossBlast,
            {{0, -50}, {-70, -45}, {-80, -20}, {-40, -5}, {0, -35}, {40, -5}, {80, -20}, {70, -45}},
            {{mainGun, {64, 82}}, {Aimed, {27, 58}}, {Aimed, {101, 58}}, {DownLeft, {6, 62}}, {DownRight, {122, 62}}},
            {3, 5, 36},
            {{25, 4, 6}, {35, 2, 6}, {56, 0, 6}, {66, 0, 6}, {87, 2, 6}, {97, 4, 6}},
            Credits};
}

std::vector<Design> aircraft() {
    using namespace flight;
    const Design dart{"DART_PIC",           craft::dart,        2,          oneWay,      3, 4, SmallAir,
                      {{0, -90}, {0, 135}}, {{Down, {13, 27}}}, {1, 0, 45}, {{11, 0, 4}}};
    const Design weaver =
        flying(dart, oneWay, {{0, -85}, {12, -55}, {45, -25}, {80, 0}, {95, 35}, {85, 80}, {60, 135}});
    const Design falcon{"FALCON_PIC",
                        craft::falcon,
                        2,
                        oneWay,
                        4,
                        8,
                        MediumAir,
                        {{0, -80}, {5, -30}, {25, 10}, {60, 35}, {110, 45}, {170, 30}, {230, -10}, {330, -70}},
                        {{Down, {7, 27}}, {Down, {29, 27}}},
                        {2, 3, 50},
                        {{13, 0, 3}, {20, 0, 3}}};
    const Design hornet{"HORNET_PIC",
                        craft::hornet,
                        4,
                        oneWay,
                        2,
                        14,
                        MediumAir,
                        {{0, -60}, {-24, -35}, {0, -15}, {24, 10}, {0, 50}, {0, 140}},
                        {{Aimed, {18, 38}}},
                        {2, 4, 60}};
    const Design sower{"SOWER_PIC",
                       craft::sower,
                       2,
                       oneWay,
                       2,
                       24,
                       MediumAir,
                       {{0, -70}, {30, -52}, {120, -45}, {220, -55}, {340, -80}},
                       {{Mine, {25, 17}}},
                       {1, 0, 38}};
    return {
        dart,
        headingLeft(weaver),
        weaver,
        headingLeft(falcon),
        falcon,
        hornet,
        flying(hornet, patrol, {{0, -65}, {-50, -55}, {-30, -25}, {30, -25}, {50, -55}}),
        {"MANTA_PIC",
         craft::manta,
         2,
         oneWay,
         2,
         45,
         LargeAir,
         {{0, -70}, {0, 145}},
         {{Missile, {13, 29}}, {Missile, {49, 29}}},
         {1, 0, 32},
         {{20, 2, 4}, {38, 2, 4}},
         Energy},
        {"URCHIN_PIC", craft::urchin, 4, dive, 4, 5, SmallAir, {{0, -70}, {22, -48}, {0, -26}, {-22, -48}, {0, -66}}},
        headingLeft(sower),
        sower,
        {"LANCER_PIC",
         craft::lancer,
         4,
         oneWay,
         2,
         28,
         MediumAir,
         {{0, -65}, {-35, -50}, {35, -35}, {0, -10}, {0, 150}},
         {{Laser, {18, 38}}},
         {3, 2, 55},
         {{16, 0, 4}},
         Nothing,
         true},
        {"WARDEN_PIC",
         craft::warden,
         4,
         patrol,
         1,
         120,
         LargeAir,
         {{0, -60}, {-75, -50}, {0, -30}, {75, -50}},
         {{Plasma, {34, 46}}, {DownLeft, {24, 40}}, {DownRight, {44, 40}}},
         {2, 6, 55},
         {},
         Megabomb},
    };
}

std::vector<Design> vehicles() {
    using namespace flight;
    const Design tank{"TANKR_PIC", craft::tank,  3,  drivesRight,         1,
                      18,          MediumGround, {}, {{Aimed, {30, 10}}}, {1, 0, 55}};
    const Design tanker{"TANKERR_PIC", craft::tanker, 3, drivesRight, 2, 6, SmallGround, {}, {}, {}, {}, Credits};
    const Design boat{"GUNBOATR_PIC",      craft::gunboat, 4, drivesRight, 1, 26, LargeGround, {},
                      {{Aimed, {46, 10}}}, {3, 3, 70}};
    return {
        {"TURRET_PIC", craft::turret, 2, fixed, 1, 20, MediumGround, {}, {{Aimed, {14, 26}}}, {2, 4, 60}},
        {"SILO_PIC",
         craft::silo,
         4,
         fixed,
         1,
         30,
         LargeGround,
         {},
         {{Missile, {14, 18}}},
         {2, 8, 70},
         {},
         Nothing,
         true},
        {"RADAR_PIC", craft::radar, 8, fixed, 1, 15, SmallGround, {}, {}, {}, {}, MicroMissiles},
        drivingLeft(tank, "TANKL_PIC"),
        tank,
        drivingLeft(tanker, "TANKERL_PIC"),
        tanker,
        drivingLeft(boat, "GUNBOATL_PIC"),
        boat,
    };
}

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
    EnemyType type{.iname = ItemName(design.name), .bonus = design.pickup, .exptype = design.blast};
    type.flighttype = design.flight;
    type.movespeed = design.speed;
    type.repos = design.flight == flight::patrol ? 1 : 0;
    type.num_frames = design.frames;
    type.rewind = design.opensFirst ? 1 : design.frames;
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
    const std::vector<Design> bosses{boss("BOSSRED_PIC", red, 500, Missile), boss("BOSSBLUE_PIC", blue, 700, Plasma),
                                     boss("BOSSVIOL_PIC", violet, 900, Mine)};
    Enemies enemies;
    for (const std::vector<Design>& designs : {aircraft(), vehicles(), bosses}) {
        for (const Design& design : designs) {
            const ItemName name = enemies.library.types.emplace_back(recordOf(design)).iname;
            if (std::ranges::count(enemies.graphics, name, &Graphic::name) == 0) {
                Graphic& graphic = enemies.graphics.emplace_back(Graphic{name, {}});
                for (int frame = 0; frame < design.frames; ++frame) {
                    graphic.frames.push_back(design.paint(frame).picture(PictureKind::Sprite));
                }
            }
        }
    }
    return enemies;
}

} // namespace raptor::demo
