#include "core/demo/art/Wreck.h"

namespace raptor::demo {

Canvas wreckOf(const Structure& structure, Canvas ground) {
    const int width = ground.width();
    const int height = ground.height();
    Canvas standing(width, height);
    structure.paint(standing);
    const Noise damage(4, 4, structure.symbol);
    const bool sinks = structure.ground == Ground::Deep;
    for (int ring = 1; ring < 4; ++ring) {
        ground.light(oval(ring * 2 - 1, ring * 2 - 1, width - ring * 4 + 2, height - ring * 4 + 2), sinks ? -8 : -22);
    }
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Ink ink = standing.at(x, y);
            const int harm = damage(x + y / 32 * 11, y + x / 32 * 13);
            if (ink.ramp == Ink::clear || (sinks && harm > 0)) {
                continue;
            }
            const Ink remains =
                ink.ramp == cycling.number ? ash(5) : Ink{harm < -50 ? ink.ramp : ash.number, ink.tone * 2 / 3};
            ground.set(x, y,
                       harm > 92   ? ember(x + y)
                       : harm > 78 ? flame(3)
                       : harm > 10 ? lit(ash(2), harm % 24)
                                   : remains);
        }
    }
    for (int piece = 0; !sinks && piece < width * height / 110; ++piece) {
        const Shape rubble = box(3 + dice(width - 9, piece, structure.symbol),
                                 3 + dice(height - 9, structure.symbol, piece), 2 + piece % 2, 2);
        ground.paint(rubble, stone(6 + piece % 3), Form::Plate, 1);
    }
    return ground;
}

} // namespace raptor::demo
