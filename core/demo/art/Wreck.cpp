#include "core/demo/art/Wreck.h"

#include <algorithm>

namespace raptor::demo {
namespace {

/// What becomes of a pixel of the structure. `harm` is above 0 in the crater.
Ink burnt(Ink ink, int harm, int heat) {
    if (harm > 40 && heat > 70) {
        return heat > 92 ? ember(heat) : flame(3);
    }
    if (harm > 0 || ink.ramp == cycling.number) {
        return lit(ash(3), heat / 8 - std::min(harm, 60) / 3);
    }
    return harm > -16 ? stone(8) : Ink{harm > -50 ? ash.number : ink.ramp, ink.tone * 2 / 3};
}

} // namespace

Canvas wreckOf(const Structure& structure, Canvas ground) {
    const int width = ground.width();
    const int height = ground.height();
    Canvas standing(width, height);
    structure.paint(standing);
    const Noise damage(4, 4, structure.symbol);
    const bool floats = structure.ground == Ground::Deep;
    for (int ring = 1; ring < 4; ++ring) {
        ground.light(oval(ring * 2 - 1, ring * 2 - 1, width - ring * 4 + 2, height - ring * 4 + 2), floats ? -6 : -18);
    }
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int across = (2 * x - width) * 16 / width;
            const int down = (2 * y - height) * 16 / height;
            const int harm = 100 - across * across - down * down + damage(x, y) / 2;
            if (const Ink ink = standing.at(x, y); ink.ramp != Ink::clear && (!floats || harm <= 70)) {
                ground.set(x, y, burnt(ink, harm, damage(y + x / 32 * 13, x + y / 32 * 11)));
            }
        }
    }
    for (int piece = 0; piece < width * height / 200; ++piece) {
        const Point at{3 + dice(width - 9, piece, structure.symbol), 3 + dice(height - 9, structure.symbol, piece)};
        ground.paint(box(at.x, at.y, 2 + piece % 2, 2), stone(6 + piece % 3), Form::Plate, 1);
    }
    return ground;
}

} // namespace raptor::demo
