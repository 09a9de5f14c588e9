#include "core/demo/art/BuiltIns.h"

#include "core/demo/art/Badges.h"
#include "core/demo/art/Craft.h"
#include "core/demo/art/Lettering.h"
#include "core/sim/Shot.h"

#include <fmt/format.h>

namespace raptor::demo {
namespace {

using enum Form;

/// Brightest in the middle.
Canvas glow(int width, int height, Ramp ramp, int inset) {
    Canvas c(width, height);
    for (int ring = 0; ring < 3 && 2 * (inset + ring) < width; ++ring) {
        const int edge = inset + ring;
        c.paint(oval(edge, edge, width - 2 * edge, height - 2 * edge), ramp(7 + ring * 4));
    }
    return c;
}

Canvas mine(int frame) {
    Canvas c(12, 12);
    for (int angle = frame * 32; angle < 256; angle += 64) {
        c.paint(spoke({6, 6}, angle, 6, 2), steel(12));
    }
    c.paint(disc({6, 6}, 4), steel(7), Dome);
    c.paint(disc({6, 6}, 1), red(8 + frame * 4));
    return c;
}

Canvas missile(int frame) {
    Canvas c(8, 18);
    c.paint(oval(2, frame * 2, 4, 8 - frame * 2), flame(11), Dome);
    c.paint(spindle(4, {{4, 6}, {1, 11}}), steel(8), Plate);
    c.paint(spindle(4, {{2, 6}, {2, 15}, {1, 18}}), steel(13), Tube);
    c.dyePair(box(2, 14, 2, 4), red);
    return c;
}

/// One of the player's, which flies upward.
Canvas rocket(int height, int halfWidth, Ramp nose, int frame) {
    Canvas c(8, height);
    const int tail = height * 2 / 3;
    c.paint(spindle(4, {{halfWidth, tail + 1}, {1, height - frame % 2 * 2}}), flame(9 + frame), Tube);
    c.paint(spindle(4, {{halfWidth, tail - 4}, {halfWidth + 2, tail}}), nose(7), Plate);
    c.paint(spindle(4, {{1, 0}, {halfWidth, 3}, {halfWidth, tail}}), steel(10), Tube);
    c.dyePair(box(0, 0, 4, height / 4), nose);
    c.paint(box(4 - halfWidth, tail, 2 * halfWidth, 1), steel(3));
    return c;
}

/// In cold colours, so that whatever is red or orange is a danger.
Canvas tracer(int frame) {
    Canvas c(4, 8);
    c.paint(box(1, 3, 2, 5 - frame % 2), blue(11));
    c.paint(oval(0, 0, 4, 5), glass(10 + frame / 2));
    c.paint(box(1, 1, 2, 3), glass(15));
    return c;
}

Canvas bomb() {
    Canvas c(8, 12);
    c.paint(spindle(4, {{1, 7}, {3, 11}}), steel(10), Plate);
    c.paint(oval(1, 1, 6, 8), olive(10), Dome);
    c.dyePair(box(1, 3, 3, 1), gold);
    c.outline();
    return c;
}

Canvas shockWave(int frame) {
    Canvas c = halo(24, 8, 12, glass).part(4, 0, 16, 6).part(0, 0, 16, 12);
    c.draw(halo(16, 5, 8, frame == 0 ? blue : glass).part(0, 0, 16, 4), 0, 6);
    return c;
}

/// The game repeats it every three rows.
Canvas beam(int frame, Ramp edge, Ramp core) {
    Canvas c(8, 3);
    c.paint(box(frame % 2, 0, 8 - frame % 2 * 2, 3), edge(9));
    c.paint(box(2, 0, 4, 3), core(11 + frame % 3));
    c.paint(box(3, 0, 2, 3), core(15));
    return c;
}

Canvas coconut(int frame) {
    Canvas c(8, 8);
    c.paint(disc({4, 4}, 4), clay(7), Dome);
    c.paint(spoke({4, 4}, frame * 64 + 32, 3, 2), clay(2));
    return c;
}

std::vector<BuiltInPicture> display() {
    std::vector<BuiltInPicture> pictures{
        {builtin::creditSign, "N$_PIC", [](Moment) { return caption("$", gold); }},
        {builtin::lowEnergyWarning, "SHLDLOW_PIC", [](Moment) { return caption("ENERGY LOW", red); }},
        {builtin::lostWeaponWarning, "WEPDEST_PIC", [](Moment) { return caption("WEAPON LOST", flame); }},
        {builtin::megabombIcon, "SMBOMB_PIC", [](Moment) { return emblem(Gear::Megabomb); }},
        {builtin::shieldIcon, "SMSHIELD_PIC//", [](Moment) { return emblem(Gear::PhaseShield); }},
    };
    for (int digit = 0; digit < builtin::digits.count; ++digit) {
        pictures.push_back({{builtin::digits.first + digit}, fmt::format("N{}_PIC", digit), [digit](Moment) {
                                return caption(std::to_string(digit), steel);
                            }});
    }
    return pictures;
}

std::vector<BuiltInPicture> shots() {
    const auto shotOf = [](Gear weapon) { return builtin::playerShots[numberOf(weapon)]; };
    return {
        {shotOf(Gear::DumbfireMissiles), "MISDUM_BLK", [](Moment m) { return rocket(18, 2, flame, m.frame); }},
        {shotOf(Gear::AirMissiles), "MISRAT_BLK", [](Moment m) { return rocket(16, 1, blue, m.frame); }},
        {shotOf(Gear::GroundMissiles), "MISGRD_BLK", [](Moment m) { return rocket(16, 2, clay, m.frame); }},
        {shotOf(Gear::MicroMissiles), "MICROM_BLK", [](Moment m) { return rocket(9, 1, glass, m.frame); }},
        {shotOf(Gear::MachineGuns), "NMSHOT_BLK", [](Moment m) { return tracer(m.frame); }},
        {shotOf(Gear::Megabomb), "MEGABM_BLK", [](Moment m) { return halo(12, m.frame, 4 + (m.frame + 1) / 2, gold); }},
        {shotOf(Gear::PlasmaCannon), "PLASMA_BLK", [](Moment m) { return halo(10, 0, 4 + m.frame, sea); }},
        {picturesOf(ShotKind::Mine), "MINE_BLK", [](Moment m) { return mine(m.frame); }},
        {shotOf(Gear::Bombs), "BLDGBOMB_PIC", [](Moment) { return bomb(); }},
        {picturesOf(ShotKind::Missile), "EMISLE_BLK", [](Moment m) { return missile(m.frame); }},
        {picturesOf(ShotKind::Aimed), "ESHOT_BLK", [](Moment m) { return glow(6, 6, m.frame == 0 ? flame : red, 0); }},
        {builtin::beamImpact, "DRAYHIT_BLK", [](Moment m) { return glow(16, 16, glass, m.frame); }},
        {shotOf(Gear::Disrupter), "POWDIS_BLK", [](Moment m) { return halo(16, 1 + m.frame, 3 + m.frame, violet); }},
        {shotOf(Gear::PulseCannon), "SHOKWV_BLK", [](Moment m) { return shockWave(m.frame); }},
        {shotOf(Gear::DeathRay), "DETHRY_BLK", [](Moment m) { return beam(m.frame, violet, violet); }},
        {shotOf(Gear::TwinLaser), "FRNTLAS_BLK", [](Moment m) { return beam(m.frame, red, flame); }},
        {builtin::deathRayFlash, "DETHPOW_BLK", [](Moment m) { return halo(16, 0, 8 - m.frame, violet); }},
        {builtin::twinLaserFlash, "LASERPOW_BLK", [](Moment m) { return halo(8, 0, 4 - m.frame / 2, flame); }},
        {picturesOf(ShotKind::Laser), "ELASER_BLK", [](Moment m) { return beam(m.frame, violet, glass); }},
        {builtin::enemyLaserFlash, "ELASEPOW_BLK", [](Moment m) { return glow(8, 8, glass, m.frame / 2); }},
        {picturesOf(ShotKind::Coconut), "COCONUT_PIC", [](Moment m) { return coconut(m.frame); }},
        {picturesOf(ShotKind::Plasma), "EPLASMA_PIC", [](Moment) { return glow(8, 16, grass, 0); }},
    };
}

/// The game only lightens what lies under the glows and the smoke, so their colours are never seen.
std::vector<BuiltInPicture> effects() {
    using enum EffectKind;
    return {
        {picturesOf(GroundBlast), "GEXPLO_BLK", [](Moment m) { return blast(44, m, 1); }},
        {picturesOf(Lightning), "LGHTIN_BLK", lightning},
        {picturesOf(BlueSpark), "BSPARK_BLK", [](Moment m) { return sparks(16, m, glass); }},
        {picturesOf(OrangeSpark), "OSPARK_BLK", [](Moment m) { return sparks(16, m, flame); }},
        {picturesOf(EnergyBurst), "NRGBANG_BLK", [](Moment m) { return blast(40, m, 2, glass, blue); }},
        {picturesOf(MuzzleFlash), "GUNSTR_BLK", [](Moment m) { return halo(8, 0, 3 - m.frame * 2 / 3, flame); }},
        {picturesOf(Burst), "EXPLO2_BLK", [](Moment m) { return blast(36, m, 3); }},
        {picturesOf(LargeFlak), "LGFLAK_BLK", [](Moment m) { return blast(52, m, 4); }},
        {picturesOf(Splat), "SPLAT_BLK", [](Moment m) { return blast(12, m, 5, sand, sand); }},
        {picturesOf(SmallFlak), "SMFLAK_BLK", [](Moment m) { return blast(18, m, 6); }},
        {picturesOf(Exhaust), "SSMOKE_BLK", [](Moment m) { return halo(8, m.frame / 2, 2 + m.frame / 2, steel); }},
        {picturesOf(BigSplat), "BIGSPLAT_BLK", [](Moment m) { return blast(24, m, 7, sand, sand); }},
        {builtin::pickupGlow, "ICNGLW_BLK", [](Moment m) { return halo(32, 9 + m.frame, 12 + m.frame, steel); }},
        {picturesOf(TurretFlash), "LRBLST_BLK",
         [](Moment m) { return halo(16, m.frame * 2, 4 + m.frame * 4 / 3, flame); }},
        {picturesOf(EnemySmoke), "SMOKTRAL_BLK", [](Moment m) { return halo(8, m.frame / 2, 2 + m.frame / 2, steel); }},
        {picturesOf(ShieldGlow), "SHIPGLOW_BLK",
         [](Moment m) { return halo(56, 15 + m.frame * 3, 22 + m.frame * 2, glass); }},
        {picturesOf(Flare), "FLARE_PIC", blaze},
        {picturesOf(Sparkle), "SPARKLE_PIC", [](Moment m) { return sparks(32, m, gold); }},
        {picturesOf(SmallBlast), "BOOM_PIC", [](Moment m) { return blast(32, m, 8); }},
        {picturesOf(Fireball), "AIRBOOM_PIC", [](Moment m) { return blast(34, m, 9, flame, steel); }},
    };
}

std::vector<BuiltInPicture> pickups() {
    std::vector<BuiltInPicture> pictures;
    for (int number = 0; number < gearCount; ++number) {
        // The largest sum but one shows the scanner's picture.
        if (const auto gear = static_cast<Gear>(number); gear != Gear::Credits93800) {
            pictures.push_back({builtin::pickups[number], fmt::format("BONUS{:02}_PIC", number),
                                [gear](Moment m) { return badge(gear, m.frame); }});
        }
    }
    return pictures;
}

} // namespace

std::vector<BuiltInPicture> builtInPictures() {
    std::vector<BuiltInPicture> pictures{
        {builtin::ship, "LPLAYER_PIC", [](Moment m) { return craft::player(m.frame - 3); }}};
    for (const std::vector<BuiltInPicture>& family : {display(), shots(), effects(), pickups()}) {
        pictures.insert(pictures.end(), family.begin(), family.end());
    }
    return pictures;
}

} // namespace raptor::demo
