#include "core/demo/art/BuiltIns.h"

#include "core/demo/art/Craft.h"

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

Canvas laser(int frame) {
    Canvas c(8, 3);
    c.paint(box(frame % 2, 0, 8 - frame % 2 * 2, 3), violet(9));
    c.paint(box(2, 0, 4, 3), glass(11 + frame % 3));
    c.paint(box(3, 0, 2, 3), glass(15));
    return c;
}

Canvas coconut(int frame) {
    Canvas c(8, 8);
    c.paint(disc({4, 4}, 4), clay(7), Dome);
    c.paint(spoke({4, 4}, frame * 64 + 32, 3, 2), clay(2));
    return c;
}

Canvas shield(int /*frame*/) {
    Canvas c(12, 12);
    c.paint(spindle(6, {{5, 1}, {5, 7}, {1, 11}}), blue(10), Plate);
    c.paint(box(5, 3, 2, 5), glass(14));
    c.outline();
    return c;
}

constexpr auto builtIns = std::to_array<BuiltInPicture>({
    {282, "LPLAYER_PIC", 7, [](int frame) { return craft::player(frame - 3); }},
    {465, "MINE_BLK", 2, mine},
    {468, "EMISLE_BLK", 2, missile},
    {470, "ESHOT_BLK", 2, [](int frame) { return glow(6, 6, frame == 0 ? flame : red, 0); }},
    {497, "DRAYHIT_BLK", 4, [](int frame) { return glow(16, 16, glass, frame); }},
    {577, "ELASER_BLK", 4, laser},
    {581, "ELASEPOW_BLK", 4, [](int frame) { return glow(8, 8, glass, frame / 2); }},
    {589, "COCONUT_PIC", 4, coconut},
    {593, "EPLASMA_PIC", 1, [](int) { return glow(8, 16, grass, 0); }},
    {736, "SMSHIELD_PIC//", 1, shield},
});

} // namespace

std::span<const BuiltInPicture> builtInPictures() {
    return builtIns;
}

} // namespace raptor::demo
