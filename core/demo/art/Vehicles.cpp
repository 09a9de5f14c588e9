#include "core/demo/Noise.h"
#include "core/demo/art/Craft.h"

namespace raptor::demo::craft {
namespace {

using enum Form;

Canvas emplacement() {
    Canvas c(28, 28);
    c.paint(chamfered(1, 1, 26, 26, 6), stone(10), Plate);
    c.paint(disc({14, 14}, 10), steel(4));
    c.paintPair(box(5, 5, 2, 2), gold(12));
    c.paintPair(box(5, 21, 2, 2), gold(12));
    return c;
}

} // namespace

Canvas turret(int frame) {
    Canvas c = emplacement();
    c.paintPair(box(10, 14, 3, 13 - frame), steel(11), Tube, 1);
    c.paint(chamfered(7, 6, 14, 13, 3), red(8), Dome, 2);
    c.paint(disc({14, 11}, 3), steel(10), Dome, 1);
    c.outline();
    return c;
}

Canvas silo(int frame) {
    Canvas c = emplacement();
    c.paint(box(6, 6, 16, 16), steel(1));
    for (const int y : {10, 18}) {
        c.paintPair(disc({10, y}, 3), stone(13), Dome);
        c.paintPair(disc({10, y}, 1), red(9));
    }
    const int door = 9 - frame * 2;
    c.paintPair(box(5, 5, door, 18), olive(9), Plate, 1);
    for (int y = 6; y < 22; y += 4) {
        c.paintPair(box(3 + door, y, 2, 2), gold(12));
    }
    c.outline();
    return c;
}

Canvas radar(int frame) {
    Canvas c = emplacement();
    const int angle = frame * 32;
    const Point feed{14 + cosine(angle) * 7 / 256, 14 + sine(angle) * 7 / 256};
    c.paint(disc({14, 14}, 5), blue(7), Dome);
    c.paint(spoke({14, 14}, angle + 52, 12, 5), steel(13), Plate, 2);
    c.paint(spoke({14, 14}, angle - 52, 12, 5), steel(13), Plate, 1);
    c.paint(spoke({14, 14}, angle, 7, 2), steel(10));
    c.paint(disc(feed, 2), red(10), Dome);
    c.outline();
    return c;
}

Canvas tank(int frame) {
    Canvas c(32, 20);
    for (const int top : {1, 15}) {
        c.paint(box(1, top, 24, 4), steel(4));
        for (int x = 1 + frame; x < 25; x += 3) {
            c.light(box(x, top, 1, 4), 56);
        }
    }
    c.paint(chamfered(2, 4, 23, 12, 1), olive(10), Plate, 1);
    c.paint(box(4, 7, 2, 6), olive(4));
    c.paint(box(16, 9, 15, 2), steel(12), Pipe, 1);
    c.paint(chamfered(8, 5, 12, 10, 2), olive(12), Dome, 1);
    c.paint(disc({13, 10}, 2), red(9), Dome);
    c.outline();
    return c;
}

Canvas tanker(int frame) {
    Canvas c(34, 16);
    for (const int x : {4, 10, 26}) {
        c.paint(box(x, 1, 4, 14), steel(3));
        c.light(box(x + frame, 1, 1, 14), 48);
    }
    c.paint(box(2, 5, 28, 6), steel(4));
    c.paint(chamfered(1, 3, 22, 10, 1), steel(12), Pipe);
    c.paintPair(box(16, 3, 1, 10), red(9));
    c.paint(disc({8, 8}, 2), steel(8), Dome, 1);
    c.paint(chamfered(24, 3, 9, 10, 1), flame(8), Plate);
    c.paint(box(29, 4, 2, 8), glass(6));
    c.outline();
    return c;
}

Canvas gunboat(int frame) {
    Canvas hull(20, 54);
    hull.paint(spindle(10, {{6, 10}, {7, 16}, {7, 36}, {4, 47}, {1, 53}}), steel(12), Plate);
    hull.paint(spindle(10, {{4, 12}, {5, 16}, {5, 36}, {1, 49}}), steel(7));
    hull.paint(chamfered(6, 20, 8, 14, 1), steel(13), Plate, 2);
    hull.paint(box(7, 31, 6, 1), glass(6));
    hull.paint(disc({10, 24}, 2), steel(4));
    hull.paintPair(box(7, 13, 2, 5), gold(11), Tube);
    hull.paint(box(9, 40, 2, 8), steel(13), Tube);
    hull.paint(disc({10, 39}, 3), red(9), Dome, 1);
    hull.outline();
    for (int y = 0; y < 44; ++y) {
        for (int x = 0; x < 20; ++x) {
            const bool inWake = y < 10 ? x > 2 && x < 17 : x > 0 && x < 19;
            if (inWake && hull.at(x, y).ramp == Ink::clear && dice(14, x, y + frame) < (y < 10 ? y + 1 : 7)) {
                hull.set(x, y, sea(12 + dice(4, y, x)));
            }
        }
    }
    return hull.transposed();
}

} // namespace raptor::demo::craft
