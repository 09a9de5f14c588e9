#include "core/demo/art/Roads.h"

#include "core/demo/Noise.h"
#include "core/format/Level.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace raptor::demo {
namespace {

/// Distances here are in half pixels, so that the middle of the tile is a whole number.
constexpr int halfWidth = 14;

int hypotenuse(int a, int b) {
    int length = std::max(std::abs(a), std::abs(b));
    while (length * (length + 1) < a * a + b * b) {
        ++length;
    }
    return length;
}

/// Signed along a straight or a bend, so that the centre line can be one pixel wide. (u, v) is from the middle.
int offsetFromCentreLine(int sides, int u, int v) {
    const auto has = [&](int side) { return (sides & side) != 0; };
    if (std::popcount(static_cast<unsigned>(sides)) == 2 && has(exits::north) != has(exits::south)) {
        return hypotenuse(u - (has(exits::east) ? 32 : -32), v - (has(exits::south) ? 32 : -32)) - 32;
    }
    const bool vertical = has(v < 0 ? exits::north : exits::south);
    const bool horizontal = has(u < 0 ? exits::west : exits::east);
    if (vertical && (!horizontal || std::abs(u) < std::abs(v))) {
        return u;
    }
    return horizontal ? v : hypotenuse(u, v);
}

} // namespace

void paintRoad(Canvas& tile, int sides) {
    const bool isThrough = std::popcount(static_cast<unsigned>(sides)) == 2;
    for (int y = 0; y < tileSize; ++y) {
        for (int x = 0; x < tileSize; ++x) {
            const int u = 2 * x - 31;
            const int v = 2 * y - 31;
            const int offset = offsetFromCentreLine(sides, u, v);
            const int distance = std::abs(offset);
            const int grit = dice(13, x, y) - 6;
            const int along = (sides & exits::north) != 0 && v < 0 ? y : std::abs(u) > std::abs(v) ? x : y;
            const bool isDash = (along + 2) % 8 >= 4 && (isThrough || std::max(std::abs(u), std::abs(v)) > halfWidth);
            if ((offset == -1 || offset == 0) && isDash) {
                tile.set(x, y, gold(12));
            } else if (distance < halfWidth - 2) {
                tile.set(x, y, lit(stone(4), grit + (distance > 3 && distance < 9 ? 6 : 0)));
            } else if (distance < halfWidth) {
                tile.set(x, y, stone(9));
            } else if (distance < halfWidth + 3 + grit / 3) {
                tile.set(x, y, lit(tile.at(x, y), -24));
            }
        }
    }
}

void paintBridge(Canvas& tile, int sides) {
    if ((sides & exits::east) != 0) {
        tile = tile.transposed();
        paintBridge(tile, exits::north | exits::south);
        tile = tile.transposed();
        return;
    }
    tile.paint(chamfered(3, 12, 26, 8, 2), stone(10), Form::Plate, 2);
    tile.light(box(25, 0, 5, tileSize), -44);
    paintRoad(tile, sides);
    for (const int left : {6, 23}) {
        tile.paint(box(left, 0, 3, tileSize), stone(11), Form::Tube);
        for (int top = 0; top < tileSize; top += 4) {
            tile.light(box(left, top, 3, 1), -24);
        }
        tile.paint(box(left - 1, 13, 5, 6), red(8), Form::Plate, 1);
    }
}

} // namespace raptor::demo
