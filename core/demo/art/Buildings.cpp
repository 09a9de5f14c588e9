#include "core/demo/art/Buildings.h"

#include "core/demo/art/Textures.h"

namespace raptor::demo {
namespace {

using enum Form;

void roof(Canvas& c, int left, int top, int width, int height, Ink tiles) {
    const int right = left + width;
    const int bottom = top + height;
    const int ridge = top + height / 2;
    const int hip = height / 3;
    c.light(box(left + 2, top + 2, width + 1, height + 3), -52);
    c.paint(box(left + 1, bottom, width - 2, 3), stone(12));
    for (int x = left + 3; x < right - 2; x += 4) {
        c.paint(box(x, bottom + 1, 2, 1), blue(4));
    }
    c.paint(box(left, top, width / 2, height), lit(tiles, 12));
    c.paint(box(left + width / 2, top, width - width / 2, height), lit(tiles, -48));
    c.paint(polygon({{left, top}, {right, top}, {right - hip, ridge}, {left + hip, ridge}}), lit(tiles, 32));
    c.paint(polygon({{left + hip, ridge}, {right - hip, ridge}, {right, bottom}, {left, bottom}}), lit(tiles, -16));
    for (int y = top + 1; y < bottom; y += 2) {
        c.light(box(left, y, width, 1), -14);
    }
    c.light(box(left + hip, ridge - 1, width - 2 * hip, 1), 36);
    c.paint(box(right - hip - 3, top + 1, 2, 3), stone(11), Plate, 1);
}

void tank(Canvas& c, Point centre, int radius, Ink paint) {
    c.paint(disc({centre.x, centre.y + 2}, radius), lit(paint, -48), Tube, 2 + radius / 10);
    c.paint(disc(centre, radius), paint, Plate);
    c.paint(disc(centre, radius - 2), lit(paint, -12), Dome);
    for (int angle = 0; radius > 12 && angle < 256; angle += 32) {
        c.light(spoke(centre, angle + 16, radius - 2, 1), -20);
    }
    c.paint(disc(centre, 1 + radius / 6), red(8), Dome, 1);
}

void house(Canvas& c) {
    c.paint(box(11, 22, 4, 8), sand(10));
    roof(c, 3, 4, 25, 16, clay(9));
    paintTree(c, {24, 26}, 4, 1);
    c.paint(box(3, 25, 6, 3), leaf(6), Plate, 1);
}

void cottages(Canvas& c) {
    roof(c, 1, 1, 17, 11, red(8));
    roof(c, 12, 16, 17, 11, blue(8));
    paintTree(c, {24, 7}, 4, 2);
    paintTree(c, {6, 23}, 4, 3);
}

void farm(Canvas& c) {
    c.paint(chamfered(2, 3, 60, 27, 4), sand(8));
    roof(c, 5, 5, 32, 17, red(7));
    tank(c, {46, 11}, 6, steel(11));
    tank(c, {54, 21}, 5, steel(11));
    c.paint(box(40, 23, 5, 4), gold(11), Plate, 1);
}

void lighthouse(Canvas& c) {
    c.paint(disc({15, 17}, 12), stone(9), Plate, 1);
    for (int storey = 0; storey < 4; ++storey) {
        c.paint(disc({15, 19 - 2 * storey}, 8 - storey / 2), storey % 2 == 0 ? red(9) : stone(13), Tube,
                storey == 0 ? 4 : 0);
    }
    c.paint(disc({15, 11}, 5), steel(5), Plate);
    c.paint(disc({15, 10}, 3), amberLamp);
}

template <int RampNumber, int Shade, bool Across>
void field(Canvas& c) {
    c.paint(chamfered(0, 0, 32, 32, 1), grass(6));
    for (int y = 1; y < 31; ++y) {
        for (int x = 1; x < 31; ++x) {
            const int furrow = (Across ? y : x) % 3 == 0 ? -26 : 4;
            c.set(x, y, lit(Ramp{RampNumber}(Shade), furrow + dice(17, x, y, Shade) - 8));
        }
    }
}

void grove(Canvas& c) {
    paintTree(c, {10, 9}, 6, 11);
    paintTree(c, {23, 14}, 5, 12);
    paintTree(c, {12, 23}, 6, 14);
}

void palms(Canvas& c) {
    for (const Point at : {Point{10, 10}, Point{20, 20}}) {
        for (int angle = at.x; angle < 256; angle += 43) {
            c.light(spoke({at.x + 3, at.y + 3}, angle, 8, 2), -30);
        }
        for (int angle = at.x; angle < 256; angle += 43) {
            c.paint(spoke(at, angle, 9, 2), leaf(6));
            c.paint(spoke(at, angle, 7, 4), leaf(8), Plate);
            c.paint(spoke(at, angle, 7, 1), leaf(12));
        }
        c.paint(disc(at, 1), gold(7));
    }
}

void oilWell(Canvas& c) {
    c.paint(chamfered(2, 3, 27, 25, 2), stone(10), Plate, 1);
    c.paint(oval(4, 19, 10, 7), ash(3));
    c.paint(oval(6, 20, 3, 2), violet(6));
    c.paint(box(8, 12, 2, 10), steel(8), Tube);
    tank(c, {22, 21}, 4, red(8));
    c.paint(box(19, 6, 7, 10), steel(6), Plate, 1);
    c.paint(box(6, 9, 21, 4), gold(11), Pipe, 2);
    c.paint(chamfered(4, 7, 5, 8, 1), red(8), Plate, 1);
    c.paint(box(14, 8, 3, 6), steel(10), Plate);
}

void tents(Canvas& c) {
    for (const Point at : {Point{3, 3}, Point{17, 6}, Point{6, 17}}) {
        c.paint(box(at.x, at.y, 10, 11), olive(6), Flat, 2);
        c.paint(box(at.x, at.y, 5, 11), olive(10), Plate);
    }
    c.paint(box(21, 23, 5, 5), clay(8), Plate, 1);
}

void barracks(Canvas& c) {
    roof(c, 3, 4, 36, 18, olive(8));
    tank(c, {50, 11}, 7, blue(10));
    for (int crate = 0; crate < 3; ++crate) {
        c.paint(box(43 + crate * 6, 24, 5, 5), clay(8 + crate % 2), Plate, 1);
    }
}

void fuelTanks(Canvas& c) {
    c.paint(box(8, 21, 14, 2), gold(9), Pipe, 1);
    c.paint(box(8, 10, 2, 12), gold(9), Tube, 1);
    tank(c, {9, 8}, 7, steel(13));
    tank(c, {21, 20}, 7, steel(13));
}

void containers(Canvas& c) {
    const std::array paints{red(8), blue(8), gold(9), glass(6)};
    for (int row = 0; row < 4; ++row) {
        const int left = 2 + dice(8, row, 3);
        c.paint(box(left, 2 + row * 7, 20, 6), paints[row], Plate, 2);
        for (int x = left + 2; x < left + 18; x += 2) {
            c.light(box(x, 3 + row * 7, 1, 4), -18);
        }
    }
}

void bunker(Canvas& c) {
    c.paint(chamfered(2, 2, 26, 26, 6), olive(7), Plate, 3);
    c.paint(chamfered(6, 5, 18, 18, 4), olive(9), Plate, 1);
    c.paint(disc({15, 14}, 5), glass(7), Dome, 1);
    c.paint(box(10, 24, 10, 2), steel(1));
    c.paint(box(21, 7, 2, 2), redBeacon);
}

void helipad(Canvas& c) {
    c.paint(disc({16, 16}, 15), stone(5));
    c.paint(disc({16, 16}, 13), gold(11));
    c.paint(disc({16, 16}, 12), stone(4));
    c.paintPair(box(11, 10, 2, 12), stone(14));
    c.paint(box(13, 15, 6, 2), stone(14));
    c.paintPair(box(2, 2, 2, 2), greenBeacon);
    c.paintPair(box(2, 28, 2, 2), redBeacon);
}

void tarmac(Canvas& c) {
    for (int y = 0; y < c.height(); ++y) {
        for (int x = 4; x < 60; ++x) {
            c.set(x, y, lit(stone(4), dice(11, x, y) - 5 - (x > 18 && x < 46 ? dice(12, x) : 0)));
        }
    }
    c.paintPair(box(6, 0, 1, 32), stone(13));
    c.paintPair(box(1, 15, 2, 2), blueGlow);
}

void runway(Canvas& c) {
    tarmac(c);
    c.paint(box(31, 8, 2, 16), stone(14));
}

void threshold(Canvas& c) {
    tarmac(c);
    for (int x = 10; x < 31; x += 6) {
        c.paintPair(box(x, 5, 3, 22), stone(14));
    }
}

void freighter(Canvas& c) {
    Canvas ship(30, 96);
    ship.paint(spindle(14, {{9, 3}, {12, 8}, {12, 68}, {8, 82}, {1, 93}}), steel(11), Plate);
    ship.paint(spindle(14, {{8, 5}, {10, 9}, {10, 68}, {6, 81}, {1, 89}}), clay(6));
    const std::array paints{blue(8), red(8), gold(10), glass(7), stone(12)};
    for (int slot = 0; slot < 12; ++slot) {
        ship.paint(box(5 + slot % 3 * 6, 26 + slot / 3 * 12, 6, 11), paints[dice(5, slot, 4)], Plate, 1);
    }
    ship.paint(box(4, 11, 20, 11), steel(13), Plate, 2);
    ship.paint(box(6, 19, 16, 1), glass(6));
    ship.paint(disc({14, 14}, 3), red(8), Dome, 1);
    ship.outline();
    c.light(chamfered(6, 8, 80, 23, 6), -28);
    c.draw(ship.transposed(), 0, 1);
}

void hangar(Canvas& c) {
    c.paint(box(7, 50, 48, 6), steel(5), Flat, 4);
    c.paint(box(15, 51, 32, 5), steel(1));
    c.paint(box(6, 4, 50, 47), olive(9), Tube, 4);
    for (int y = 9; y < 50; y += 6) {
        c.light(box(6, y, 50, 1), -26);
        c.light(box(6, y + 1, 50, 1), 12);
    }
    for (int y = 11; y < 46; y += 12) {
        c.paint(box(25, y, 9, 4), glass(9), Plate, 1);
    }
    for (int x = 15; x < 47; x += 4) {
        c.paint(box(x, 58, 2, 2), gold(11));
    }
}

void oilTank(Canvas& c) {
    c.paint(chamfered(1, 1, 61, 61, 6), stone(11), Plate, 1);
    c.paint(chamfered(4, 4, 55, 55, 5), stone(6));
    c.paint(box(30, 52, 31, 3), gold(9), Pipe, 1);
    tank(c, {30, 28}, 22, steel(12));
    c.paint(spoke({33, 31}, 32, 21, 3), gold(10), Plate, 1);
}

void refinery(Canvas& c) {
    c.paint(chamfered(1, 1, 61, 61, 3), stone(8), Plate, 1);
    for (int line = 0; line < 3; ++line) {
        c.paint(box(10 + line * 4, 16, 2, 26), line == 1 ? red(8) : steel(10), Tube, 1);
        c.paint(box(20, 38 + line * 7, 18, 2), gold(9), Pipe, 1);
        c.paint(chamfered(35, 36 + line * 7, 23, 6, 1), steel(12), Pipe, 2);
    }
    c.paint(box(20, 14, 30, 2), steel(10), Pipe, 1);
    roof(c, 5, 38, 23, 15, blue(7));
    tank(c, {15, 14}, 10, steel(12));
    c.paint(disc({37, 21}, 8), stone(13), Dome, 3);
    tank(c, {52, 11}, 5, red(8));
    c.paint(disc({52, 11}, 3), ember(1));
    c.paint(disc({52, 11}, 2), ember(3));
}

void reactor(Canvas& c) {
    c.paint(chamfered(3, 3, 56, 56, 14), steel(6), Plate, 3);
    for (int angle = 32; angle < 256; angle += 64) {
        c.paint(spoke({31, 31}, angle, 31, 9), steel(9), Plate, 2);
        c.paint(spoke({31, 31}, angle, 28, 2), blueGlow);
        c.paint(spoke({31, 31}, angle + 32, 25, 5), gold(9), Plate, 1);
    }
    c.paint(disc({31, 31}, 19), steel(10), Dome, 2);
    c.paint(disc({31, 31}, 13), steel(2));
    c.paint(disc({31, 31}, 12), blueGlow);
    c.paint(disc({31, 31}, 10), violet(9), Dome);
    c.paint(oval(26, 25, 4, 3), violet(15));
}

constexpr auto all = std::to_array<Structure>({
    {'h', Ground::Grass, 1, 1, 10, 50, house},
    {'c', Ground::Grass, 1, 1, 10, 50, cottages},
    {'F', Ground::Grass, 2, 1, 15, 80, farm},
    {'L', Ground::Grass, 1, 1, 25, 200, lighthouse},
    {'w', Ground::Grass, 1, 1, 0, 0, field<gold.number, 11, true>},
    {'v', Ground::Grass, 1, 1, 0, 0, field<grass.number, 11, false>},
    {'u', Ground::Grass, 1, 1, 0, 0, field<sand.number, 5, true>},
    {'g', Ground::Grass, 1, 1, 0, 0, grove},
    {'p', Ground::Sand, 1, 1, 0, 0, palms},
    {'P', Ground::Concrete, 1, 1, 0, 0, helipad},
    {'d', Ground::Sand, 1, 1, 20, 250, oilWell},
    {'t', Ground::Sand, 1, 1, 5, 40, tents},
    {'f', Ground::Concrete, 1, 1, 10, 300, fuelTanks},
    {'k', Ground::Concrete, 1, 1, 15, 120, containers},
    {'S', Ground::Deep, 3, 1, 30, 400, freighter},
    {'b', Ground::Concrete, 1, 1, 60, 500, bunker},
    {'W', Ground::Concrete, 2, 1, 0, 0, runway},
    {'X', Ground::Concrete, 2, 1, 0, 0, threshold},
    {'n', Ground::Sand, 2, 1, 20, 150, barracks},
    {'H', Ground::Concrete, 2, 2, 35, 300, hangar},
    {'O', Ground::Concrete, 2, 2, 20, 400, oilTank},
    {'R', Ground::Sand, 2, 2, 25, 450, refinery},
    {'G', Ground::Basalt, 2, 2, 70, 900, reactor},
});

} // namespace

std::span<const Structure> structures() {
    return all;
}

} // namespace raptor::demo
