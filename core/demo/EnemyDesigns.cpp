#include "core/demo/EnemyDesigns.h"

#include "core/demo/art/Craft.h"
#include "core/format/SpriteLibrary.h"

namespace raptor::demo {
namespace {

using namespace flight;
using enum Gear;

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
    const int width = design.look.paint(0).width();
    design.look.name = name;
    design.flight = flight::drivesLeft;
    design.look.paint = [paint = design.look.paint](int frame) { return paint(frame).flipped(); };
    for (Gun& gun : design.guns) {
        gun.muzzle.x = width - gun.muzzle.x;
    }
    return design;
}

// clang-format off
std::vector<Design> fighters() {
    const Design dart{
        .look = {"DART_PIC", craft::dart, 2},
        .flight = oneWay, .speed = 3, .path = {{0, -90}, {0, 135}},
        .hits = 4, .blast = SmallAir,
        .guns = {{Down, {13, 27}}}, .rhythm = {1, 0, 45},
        .flames = {{11, 0, 4}},
    };
    const Design falcon{
        .look = {"FALCON_PIC", craft::falcon, 2},
        .flight = oneWay, .speed = 4,
        .path = {{0, -80}, {5, -30}, {25, 10}, {60, 35}, {110, 45}, {170, 30}, {230, -10}, {330, -70}},
        .hits = 8, .blast = MediumAir,
        .guns = {{Down, {7, 27}}, {Down, {29, 27}}}, .rhythm = {2, 3, 50},
        .flames = {{13, 0, 3}, {20, 0, 3}},
    };
    const Design hornet{
        .look = {"HORNET_PIC", craft::hornet, 4},
        .flight = oneWay, .speed = 2, .path = {{0, -60}, {-24, -35}, {0, -15}, {24, 10}, {0, 50}, {0, 140}},
        .hits = 14, .blast = MediumAir,
        .guns = {{Aimed, {18, 38}}}, .rhythm = {2, 4, 60},
    };
    const Design weaver =
        flying(dart, oneWay, {{0, -85}, {12, -55}, {45, -25}, {80, 0}, {95, 35}, {85, 80}, {60, 135}});
    const Design sentry = flying(hornet, patrol, {{0, -65}, {-50, -55}, {-30, -25}, {30, -25}, {50, -55}});
    return {dart, headingLeft(weaver), weaver, headingLeft(falcon), falcon, hornet, sentry};
}

std::vector<Design> specialists() {
    const Design manta{
        .look = {"MANTA_PIC", craft::manta, 2},
        .flight = oneWay, .speed = 2, .path = {{0, -70}, {0, 145}},
        .hits = 45, .blast = LargeAir, .pickup = Energy,
        .guns = {{Missile, {13, 29}}, {Missile, {49, 29}}}, .rhythm = {1, 0, 32},
        .flames = {{20, 2, 4}, {38, 2, 4}},
    };
    const Design urchin{
        .look = {"URCHIN_PIC", craft::urchin, 4},
        .flight = dive, .speed = 4, .path = {{0, -70}, {22, -48}, {0, -26}, {-22, -48}, {0, -66}},
        .hits = 5, .blast = SmallAir,
    };
    const Design sower{
        .look = {"SOWER_PIC", craft::sower, 2},
        .flight = oneWay, .speed = 2, .path = {{0, -70}, {30, -52}, {120, -45}, {220, -55}, {340, -80}},
        .hits = 24, .blast = MediumAir,
        .guns = {{Mine, {25, 17}}}, .rhythm = {1, 0, 38},
    };
    const Design lancer{
        .look = {"LANCER_PIC", craft::lancer, 4},
        .flight = oneWay, .speed = 2, .path = {{0, -65}, {-35, -50}, {35, -35}, {0, -10}, {0, 150}},
        .hits = 28, .blast = MediumAir,
        .guns = {{Laser, {18, 38}}}, .rhythm = {1, 0, 55},
        .flames = {{16, 0, 4}}, .opensFirst = true,
    };
    const Design warden{
        .look = {"WARDEN_PIC", craft::warden, 4},
        .flight = patrol, .speed = 1, .path = {{0, -60}, {-75, -50}, {0, -30}, {75, -50}},
        .hits = 120, .blast = LargeAir, .pickup = Megabomb,
        .guns = {{Plasma, {34, 46}}, {DownLeft, {24, 40}}, {DownRight, {44, 40}}}, .rhythm = {2, 6, 55},
    };
    return {manta, urchin, headingLeft(sower), sower, lancer, warden};
}

std::vector<Design> vehicles() {
    const Design turret{
        .look = {"TURRET_PIC", craft::turret, 2},
        .flight = fixed, .speed = 1,
        .hits = 20, .blast = MediumGround,
        .guns = {{Aimed, {14, 26}}}, .rhythm = {2, 4, 60},
    };
    const Design silo{
        .look = {"SILO_PIC", craft::silo, 4},
        .flight = fixed, .speed = 1,
        .hits = 30, .blast = LargeGround,
        .guns = {{Missile, {14, 18}}}, .rhythm = {2, 8, 70},
        .opensFirst = true,
    };
    const Design radar{
        .look = {"RADAR_PIC", craft::radar, 8},
        .flight = fixed, .speed = 1,
        .hits = 15, .blast = SmallGround, .pickup = MicroMissiles,
    };
    const Design tank{
        .look = {"TANKR_PIC", craft::tank, 3},
        .flight = drivesRight, .speed = 1,
        .hits = 18, .blast = MediumGround,
        .guns = {{Aimed, {30, 10}}}, .rhythm = {1, 0, 55},
    };
    const Design tanker{
        .look = {"TANKERR_PIC", craft::tanker, 3},
        .flight = drivesRight, .speed = 2,
        .hits = 6, .blast = SmallGround, .pickup = Credits35200,
    };
    const Design boat{
        .look = {"GUNBOATR_PIC", craft::gunboat, 4},
        .flight = drivesRight, .speed = 1,
        .hits = 26, .blast = LargeGround,
        .guns = {{Aimed, {46, 10}}}, .rhythm = {3, 3, 70},
    };
    return {turret, silo, radar, drivingLeft(tank, "TANKL_PIC"), tank, drivingLeft(tanker, "TANKERL_PIC"), tanker,
            drivingLeft(boat, "GUNBOATL_PIC"), boat};
}

Design boss(std::string_view name, Ramp livery, int hits, ShotType mainGun) {
    return {
        .look = {name, [livery](int frame) { return craft::leviathan(frame, livery); }, 4},
        .flight = patrol, .speed = 2,
        .path = {{0, -50}, {-70, -45}, {-80, -20}, {-40, -5}, {0, -35}, {40, -5}, {80, -20}, {70, -45}},
        .hits = hits, .blast = BossBlast, .pickup = Credits35200,
        .guns = {{mainGun, {64, 82}}, {Aimed, {27, 58}}, {Aimed, {101, 58}},
                 {DownLeft, {6, 62}}, {DownRight, {122, 62}}},
        .rhythm = {3, 5, 36},
        .flames = {{25, 4, 6}, {35, 2, 6}, {56, 0, 6}, {66, 0, 6}, {87, 2, 6}, {97, 4, 6}},
    };
}

/// Unarmed, slow and frail, so that a pilot who goes for one gets its load.
Design courier(std::string_view name, Gear load) {
    return {
        .look = {name, [load](int frame) { return craft::courier(load, frame); }, 4},
        .flight = oneWay, .speed = 1, .path = {{0, -70}, {-16, -45}, {16, -10}, {0, 30}, {0, 135}},
        .hits = 4, .blast = SmallAir, .pickup = load,
    };
}
// clang-format on

} // namespace

std::vector<Design> enemyDesigns() {
    const std::vector<Design> bosses{boss("BOSSRED_PIC", red, 900, Missile), boss("BOSSBLUE_PIC", blue, 1000, Plasma),
                                     boss("BOSSVIOL_PIC", violet, 1900, Mine)};
    const std::vector<Design> couriers{courier("CPLASMA_PIC", PlasmaCannon), courier("CMISSILE_PIC", AirMissiles),
                                       courier("CMINIGUN_PIC", Minigun),     courier("CPODS_PIC", MissilePods),
                                       courier("CPULSE_PIC", PulseCannon),   courier("CSHIELD_PIC", PhaseShield),
                                       courier("CENERGY_PIC", Energy),       courier("CSCANNER_PIC", Scanner)};
    std::vector<Design> designs;
    for (const std::vector<Design>& family : {fighters(), specialists(), vehicles(), bosses, couriers}) {
        designs.insert(designs.end(), family.begin(), family.end());
    }
    return designs;
}

} // namespace raptor::demo
