#include "core/demo/art/BuiltIns.h"

#include "core/demo/art/Badges.h"
#include "core/demo/art/Craft.h"
#include "core/demo/art/Lettering.h"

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
        {15, "N$_PIC", 1, [](Moment) { return caption("$", gold); }},
        {16, "SHLDLOW_PIC", 1, [](Moment) { return caption("ENERGY LOW", red); }},
        {17, "WEPDEST_PIC", 1, [](Moment) { return caption("WEAPON LOST", flame); }},
        {735, "SMBOMB_PIC", 1, [](Moment) { return emblem(11); }},
        {736, "SMSHIELD_PIC//", 1, [](Moment) { return emblem(15); }},
    };
    for (int digit = 0; digit < 10; ++digit) {
        pictures.push_back({5 + digit, fmt::format("N{}_PIC", digit), 1,
                            [digit](Moment) { return caption(std::to_string(digit), steel); }});
    }
    return pictures;
}

std::vector<BuiltInPicture> shots() {
    return {
        {442, "MISDUM_BLK", 3, [](Moment m) { return rocket(18, 2, flame, m.frame); }},
        {445, "MISRAT_BLK", 2, [](Moment m) { return rocket(16, 1, blue, m.frame); }},
        {447, "MISGRD_BLK", 2, [](Moment m) { return rocket(16, 2, clay, m.frame); }},
        {449, "MICROM_BLK", 2, [](Moment m) { return rocket(9, 1, glass, m.frame); }},
        {451, "NMSHOT_BLK", 4, [](Moment m) { return tracer(m.frame); }},
        {459, "MEGABM_BLK", 4, [](Moment m) { return halo(12, m.frame, 4 + (m.frame + 1) / 2, gold); }},
        {463, "PLASMA_BLK", 2, [](Moment m) { return halo(10, 0, 4 + m.frame, sea); }},
        {465, "MINE_BLK", 2, [](Moment m) { return mine(m.frame); }},
        {467, "BLDGBOMB_PIC", 1, [](Moment) { return bomb(); }},
        {468, "EMISLE_BLK", 2, [](Moment m) { return missile(m.frame); }},
        {470, "ESHOT_BLK", 2, [](Moment m) { return glow(6, 6, m.frame == 0 ? flame : red, 0); }},
        {497, "DRAYHIT_BLK", 4, [](Moment m) { return glow(16, 16, glass, m.frame); }},
        {541, "POWDIS_BLK", 6, [](Moment m) { return halo(16, 1 + m.frame, 3 + m.frame, violet); }},
        {547, "SHOKWV_BLK", 2, [](Moment m) { return shockWave(m.frame); }},
        {561, "DETHRY_BLK", 4, [](Moment m) { return beam(m.frame, violet, violet); }},
        {565, "FRNTLAS_BLK", 4, [](Moment m) { return beam(m.frame, red, flame); }},
        {569, "DETHPOW_BLK", 4, [](Moment m) { return halo(16, 0, 8 - m.frame, violet); }},
        {573, "LASERPOW_BLK", 4, [](Moment m) { return halo(8, 0, 4 - m.frame / 2, flame); }},
        {577, "ELASER_BLK", 4, [](Moment m) { return beam(m.frame, violet, glass); }},
        {581, "ELASEPOW_BLK", 4, [](Moment m) { return glow(8, 8, glass, m.frame / 2); }},
        {589, "COCONUT_PIC", 4, [](Moment m) { return coconut(m.frame); }},
        {593, "EPLASMA_PIC", 1, [](Moment) { return glow(8, 16, grass, 0); }},
    };
}

/// The game only lightens what lies under the glows and the smoke, so their colours are never seen.
std::vector<BuiltInPicture> effects() {
    return {
        {356, "GEXPLO_BLK", 42, [](Moment m) { return blast(44, m, 1); }},
        {398, "LGHTIN_BLK", 14, lightning},
        {412, "BSPARK_BLK", 9, [](Moment m) { return sparks(16, m, glass); }},
        {421, "OSPARK_BLK", 9, [](Moment m) { return sparks(16, m, flame); }},
        {430, "NRGBANG_BLK", 12, [](Moment m) { return blast(40, m, 2, glass, blue); }},
        {455, "GUNSTR_BLK", 4, [](Moment m) { return halo(8, 0, 3 - m.frame * 2 / 3, flame); }},
        {472, "EXPLO2_BLK", 13, [](Moment m) { return blast(36, m, 3); }},
        {485, "LGFLAK_BLK", 12, [](Moment m) { return blast(52, m, 4); }},
        {501, "SPLAT_BLK", 7, [](Moment m) { return blast(12, m, 5, sand, sand); }},
        {508, "SMFLAK_BLK", 14, [](Moment m) { return blast(18, m, 6); }},
        {526, "SSMOKE_BLK", 5, [](Moment m) { return halo(8, m.frame / 2, 2 + m.frame / 2, steel); }},
        {531, "BIGSPLAT_BLK", 10, [](Moment m) { return blast(24, m, 7, sand, sand); }},
        {549, "ICNGLW_BLK", 4, [](Moment m) { return halo(32, 9 + m.frame, 12 + m.frame, steel); }},
        {553, "LRBLST_BLK", 4, [](Moment m) { return halo(16, m.frame * 2, 4 + m.frame * 4 / 3, flame); }},
        {557, "SMOKTRAL_BLK", 4, [](Moment m) { return halo(8, m.frame / 2, 2 + m.frame / 2, steel); }},
        {585, "SHIPGLOW_BLK", 4, [](Moment m) { return halo(56, 15 + m.frame * 3, 22 + m.frame * 2, glass); }},
        {594, "FLARE_PIC", 26, blaze},
        {620, "SPARKLE_PIC", 17, [](Moment m) { return sparks(32, m, gold); }},
        {637, "BOOM_PIC", 35, [](Moment m) { return blast(32, m, 8); }},
        {672, "AIRBOOM_PIC", 16, [](Moment m) { return blast(34, m, 9, flame, steel); }},
    };
}

std::vector<BuiltInPicture> pickups() {
    // Each one's number and its frames, in the order of the archive.
    constexpr auto order = std::to_array<std::pair<int, int>>(
        {{0, 1},  {1, 2},  {2, 2},  {3, 1},  {4, 4},  {5, 4},  {6, 1},  {7, 1},  {8, 1},  {10, 4}, {11, 1}, {12, 2},
         {13, 4}, {14, 4}, {15, 1}, {16, 4}, {17, 1}, {19, 1}, {20, 1}, {21, 1}, {22, 1}, {9, 1},  {23, 4}});
    std::vector<BuiltInPicture> pictures;
    int index = 688;
    for (const auto& [number, frames] : order) {
        pictures.push_back({index, fmt::format("BONUS{:02}_PIC", pictures.size()), frames,
                            [pickup = number](Moment m) { return badge(pickup, m.frame); }});
        index += frames;
    }
    return pictures;
}

} // namespace

std::vector<BuiltInPicture> builtInPictures() {
    std::vector<BuiltInPicture> pictures{{282, "LPLAYER_PIC", 7, [](Moment m) { return craft::player(m.frame - 3); }}};
    for (const std::vector<BuiltInPicture>& family : {display(), shots(), effects(), pickups()}) {
        pictures.insert(pictures.end(), family.begin(), family.end());
    }
    return pictures;
}

} // namespace raptor::demo
