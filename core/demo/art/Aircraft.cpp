#include "core/demo/Noise.h"
#include "core/demo/art/Badges.h"
#include "core/demo/art/Craft.h"

#include <algorithm>
#include <cstdlib>

namespace raptor::demo::craft {
namespace {

using enum Form;

void canopy(Canvas& c, int top, int width, int height, Ramp tint = glass) {
    const int left = (c.width() - width) / 2;
    c.light(oval(left - 1, top - 1, width + 2, height + 2), -44);
    c.paint(oval(left, top, width, height), tint(9), Dome);
    c.paint(box(left + 1, top + height / 4, 1, 2), tint(15));
}

/// A pair of jets that exhaust upward.
void engines(Canvas& c, int left, int top, int width, int length, int frame) {
    c.paintPair(chamfered(left, top + 1, width, length, 1), steel(8), Tube, 1);
    c.lightPair(box(left, top + 3, width, 1), -48);
    c.paintPair(box(left + 1, top, width - 2, 2), flame(10 + frame % 2 * 3));
    c.paintPair(box(left + 1, top + length, width - 2, 1), steel(2));
}

/// Three blades inside a dotted ring, which suggests the disc that they sweep.
void rotor(Canvas& c, Point hub, int radius, int frame) {
    for (int angle = frame * 2; angle < 256; angle += 8) {
        const int x = (hub.x * 256 + cosine(angle) * radius) / 256;
        const int y = (hub.y * 256 + sine(angle) * radius) / 256;
        c.set(x, y, steel(12));
    }
    for (int blade = 0; blade < 3; ++blade) {
        const int angle = (blade * 4 + frame) * 256 / 12 + 106;
        c.paint(spoke(hub, angle, radius, 3), steel(14));
        c.paint(spoke(hub, angle, radius - 3, 3), steel(5), Plate);
    }
    c.paint(disc(hub, 2), steel(11), Dome);
}

} // namespace

Canvas dart(int frame) {
    Canvas c(26, 28);
    c.paintPair(polygon({{12, 6}, {1, 3}, {1, 8}, {12, 22}}), red(9), Plate);
    c.dyePair(polygon({{4, 0}, {6, 0}, {6, 20}, {4, 20}}), stone);
    c.lightPair(box(4, 0, 2, 20), 56);
    c.paintPair(box(1, 3, 2, 12), steel(10), Tube);
    c.paint(spindle(13, {{3, 3}, {4, 9}, {3, 19}, {1, 27}}), steel(11), Tube, 1);
    c.dyePair(box(10, 22, 3, 5), red);
    engines(c, 10, 1, 6, 6, frame);
    canopy(c, 13, 4, 7);
    c.outline();
    return c;
}

Canvas falcon(int frame) {
    Canvas c(36, 34);
    c.paintPair(polygon({{14, 3}, {7, 1}, {7, 4}, {14, 9}}), gold(9), Plate);
    c.paintPair(box(6, 15, 2, 12), steel(12), Tube);
    c.paintPair(polygon({{15, 6}, {8, 10}, {1, 19}, {1, 23}, {15, 18}}), gold(11), Plate);
    c.dyePair(polygon({{0, 16}, {4, 14}, {4, 24}, {0, 24}}), red);
    c.lightPair(box(8, 11, 1, 9), -40);
    c.paintPair(polygon({{16, 22}, {11, 23}, {11, 25}, {16, 28}}), gold(10), Plate);
    engines(c, 12, 1, 5, 16, frame);
    c.paint(spindle(18, {{1, 5}, {3, 12}, {4, 21}, {1, 33}}), gold(11), Tube, 1);
    canopy(c, 19, 4, 8, blue);
    c.outline();
    return c;
}

Canvas hornet(int frame) {
    Canvas c(36, 40);
    c.paint(box(13, 3, 10, 3), steel(11), Plate);
    c.paint(spindle(18, {{1, 1}, {2, 16}}), flame(9), Tube);
    c.paint(box(8, 21, 20, 4), steel(9), Plate);
    c.paintPair(chamfered(7, 19, 4, 11, 1), steel(11), Tube, 1);
    c.paint(box(17, 35, 2, 4), steel(7), Tube);
    c.paint(spindle(18, {{2, 13}, {5, 19}, {5, 30}, {2, 37}}), flame(9), Tube, 1);
    canopy(c, 27, 6, 8);
    c.outline();
    rotor(c, {18, 21}, 17, frame);
    return c;
}

Canvas manta(int frame) {
    Canvas c(62, 38);
    c.paintPair(chamfered(12, 16, 3, 13, 1), red(10), Tube);
    c.paintPair(chamfered(18, 20, 3, 13, 1), red(10), Tube);
    c.paintPair(polygon({{31, 4}, {16, 9}, {4, 3}, {1, 9}, {31, 36}}), steel(7), Plate);
    c.paintPair(polygon({{31, 9}, {13, 13}, {31, 30}}), steel(9), Plate, 1);
    c.paintPair(polygon({{4, 3}, {1, 9}, {7, 14}, {9, 6}}), red(8), Plate);
    c.lightPair(box(11, 7, 1, 11), -36);
    engines(c, 19, 3, 6, 15, frame);
    c.paint(spindle(31, {{2, 1}, {5, 10}, {6, 24}, {2, 37}}), steel(9), Tube, 2);
    c.dyePair(box(25, 12, 6, 2), red);
    c.dyePair(box(25, 16, 6, 1), red);
    canopy(c, 24, 6, 8, flame);
    c.outline();
    return c;
}

Canvas urchin(int frame) {
    Canvas c(24, 24);
    for (int spike = 0; spike < 6; ++spike) {
        const int angle = (spike * 4 + frame) * 256 / 24;
        c.paint(spoke({12, 12}, angle, 11, 2), gold(12));
        c.paint(spoke({12, 12}, angle, 9, 4), steel(8), Plate);
    }
    c.paint(disc({12, 12}, 7), steel(10), Dome, 1);
    c.paint(disc({12, 12}, 4), steel(2));
    c.paint(disc({12, 12}, 3), red(10 + frame % 2 * 2), Dome);
    c.outline();
    return c;
}

Canvas sower(int frame) {
    Canvas c(50, 36);
    c.paint(box(12, 2, 26, 4), clay(11), Plate);
    c.paintPair(polygon({{25, 15}, {1, 18}, {1, 22}, {4, 24}, {25, 25}}), clay(11), Plate);
    c.paintPair(disc({7, 21}, 2), stone(14));
    c.paintPair(spindle(15, {{1, 1}, {2, 14}, {3, 20}, {3, 28}, {1, 32}}), stone(11), Tube, 1);
    c.dyePair(box(12, 26, 6, 6), red);
    c.paint(spindle(25, {{2, 10}, {5, 15}, {5, 28}, {2, 35}}), stone(12), Tube, 1);
    c.paint(disc({25, 17}, 3), steel(3));
    canopy(c, 25, 6, 7);
    c.outline();
    const int reach = 7 - frame % 2 * 4;
    c.paintPair(box(15 - reach, 31, 2 * reach, 1), steel(14));
    return c;
}

Canvas lancer(int frame) {
    Canvas c(36, 40);
    c.paintPair(polygon({{14, 8}, {3, 2}, {1, 14}, {6, 26}, {14, 19}}), violet(8), Plate);
    c.paintPair(polygon({{11, 11}, {5, 8}, {4, 14}, {7, 20}}), violet(11), Plate, 1);
    c.paint(box(16, 22, 4, 4 + frame * 3), glass(9 + frame * 2), Tube);
    c.paintPair(polygon({{11, 14}, {16, 14}, {16, 39}, {14, 39}, {11, 28}}), steel(11), Plate, 1);
    c.paint(spindle(18, {{3, 3}, {6, 10}, {5, 20}, {2, 25}}), violet(9), Tube, 1);
    engines(c, 15, 1, 6, 6, frame);
    canopy(c, 13, 6, 8);
    c.outline();
    return c;
}

Canvas warden(int frame) {
    Canvas c(68, 48);
    c.paint(box(23, 2, 22, 5), blue(8), Plate);
    c.paintPair(polygon({{34, 15}, {14, 18}, {14, 26}, {34, 31}}), blue(9), Plate);
    c.paintPair(box(23, 28, 2, 12), steel(9), Tube);
    c.paintPair(chamfered(21, 21, 6, 12, 1), gold(10), Tube, 1);
    c.paintPair(chamfered(10, 12, 8, 22, 2), steel(11), Tube, 1);
    c.paint(spindle(34, {{2, 1}, {4, 10}, {8, 18}, {8, 36}, {3, 47}}), steel(11), Tube, 2);
    c.dyePair(box(26, 17, 8, 4), blue);
    c.paint(disc({34, 27}, 4), blue(8), Dome, 1);
    canopy(c, 35, 8, 8, flame);
    c.outline();
    rotor(c, {14, 22}, 13, frame);
    rotor(c, {54, 22}, 13, 3 - frame);
    return c;
}

Canvas leviathan(int frame, Ramp livery) {
    Canvas c(128, 84);
    c.paintPair(polygon({{60, 14}, {24, 12}, {4, 22}, {4, 38}, {30, 52}, {60, 60}}), steel(7), Plate);
    c.paintPair(polygon({{56, 22}, {26, 19}, {12, 26}, {12, 35}, {32, 45}, {56, 50}}), livery(8), Plate, 1);
    for (int x = 16; x < 50; x += 7) {
        c.lightPair(box(x, 14, 1, 42), -30);
    }
    c.paintPair(box(5, 48, 2, 14), steel(11), Tube);
    c.paintPair(spindle(6, {{1, 10}, {5, 18}, {5, 44}, {2, 52}}), steel(10), Tube, 2);
    c.dyePair(box(1, 22, 10, 4), gold);
    engines(c, 24, 5, 8, 17, frame);
    engines(c, 34, 3, 8, 19, frame + 1);
    c.paintPair(box(24, 38, 2, 20), steel(12), Tube, 1);
    c.paintPair(box(28, 38, 2, 20), steel(12), Tube, 1);
    c.paintPair(disc({27, 37}, 7), steel(10), Dome, 2);
    c.paintPair(disc({27, 37}, 2), redGlow);
    c.paintPair(polygon({{42, 30}, {54, 30}, {54, 70}, {49, 80}, {45, 80}, {42, 66}}), steel(9), Plate, 2);
    c.paintPair(polygon({{44, 56}, {52, 56}, {52, 69}, {48, 77}, {46, 77}, {44, 66}}), livery(9), Plate);
    for (int y = 34; y < 53; y += 3) {
        c.paintPair(box(44, y, 6, 1), steel(3));
    }
    c.paint(box(61, 68, 6, 14), steel(8), Tube);
    c.paint(spindle(64, {{6, 4}, {13, 14}, {15, 42}, {10, 62}, {5, 74}}), steel(10), Tube, 3);
    engines(c, 55, 1, 8, 14, frame);
    c.dyePair(box(49, 19, 15, 4), livery);
    c.lightPair(box(49, 50, 15, 1), -40);
    c.paint(disc({64, 36}, 11), steel(6), Plate, 1);
    c.paint(disc({64, 36}, 8), steel(1));
    c.paint(disc({64, 36}, 7), flame(9 + std::abs(frame - 2)), Dome);
    canopy(c, 55, 10, 12);
    c.outline();
    return c;
}

Canvas player(int roll) {
    Canvas c(32, 32);
    constexpr int tip = 1;
    c.paintPair(box(tip + 1, 13, 2, 10), red(10), Tube);
    c.paintPair(polygon({{14, 9}, {tip, 21}, {tip, 25}, {14, 25}}), steel(12), Plate);
    c.dyePair(box(tip + 3, 10, 3, 16), blue);
    c.paintPair(polygon({{12, 25}, {6, 29}, {6, 31}, {12, 30}}), blue(9), Plate);
    c.paintPair(chamfered(10, 15, 5, 16, 1), steel(10), Tube, 1);
    c.paint(spindle(16, {{1, 1}, {3, 9}, {3, 20}, {1, 29}}), steel(13), Tube, 1);
    canopy(c, 7, 4, 8, gold);
    // The wing that dips is shorter and darker than the one that rises.
    Canvas rolled(32, 32);
    for (int x = 0; x < 32; ++x) {
        const int out = 2 * x + 1 - 32;
        const int dip = out < 0 ? roll : -roll;
        const int source = (64 + out * 16 / (16 - std::abs(roll) - std::max(dip, 0))) / 2 - 16;
        rolled.draw(c.part(source, 0, 1, 32), x, 0);
        rolled.light(box(x, 0, 1, 32), std::abs(out) > 6 ? -dip * 10 : 0);
    }
    rolled.outline();
    return rolled;
}

Canvas courier(Gear pickup, int frame) {
    Canvas c(40, 26);
    c.paint(chamfered(10, 3, 20, 20, 3), stone(14), Plate);
    c.draw(badge(pickup, frame), 12, 5);
    c.paintPair(disc({6, 13}, 5), stone(13), Plate);
    c.paintPair(disc({6, 13}, 4), steel(3));
    for (const int blade : {0, 128}) {
        c.paintPair(spoke({6, 13}, blade + frame * 32, 4, 2), steel(11));
    }
    c.outline();
    return c;
}

} // namespace raptor::demo::craft
