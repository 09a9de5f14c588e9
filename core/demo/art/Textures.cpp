#include "core/demo/art/Textures.h"

#include "core/format/Level.h"

#include <algorithm>

namespace raptor::demo {
namespace {

struct Grains {
    Noise blotch{8, 8, 1};
    Noise patch{4, 4, 2};
    Noise streak{8, 2, 3};
    Noise blade{1, 2, 4};
};

/// Small on the lines that part a few plates, and larger toward their middles.
int distanceFromCrack(int x, int y) {
    constexpr std::array<Point, 5> plates{{{4, 3}, {20, 7}, {11, 16}, {28, 19}, {17, 28}}};
    int nearest = 1024;
    int second = nearest;
    for (const Point plate : plates) {
        const int across = ((x - plate.x + 16) & 31) - 16;
        const int down = ((y - plate.y + 16) & 31) - 16;
        const int distance = across * across + down * down;
        second = std::min(second, std::max(nearest, distance));
        nearest = std::min(nearest, distance);
    }
    return (second - nearest) / 2;
}

Ink slab(int x, int y, int speck) {
    const int seam = x % 16 == 15 || y % 16 == 15 ? -16 : 0;
    return lit(stone(7), seam + speck / 15 + (x % 16 == 0 || y % 16 == 0 ? 7 : 0));
}

Ink groundInk(Ground ground, const Grains& grains, int x, int y) {
    const int speck = dice(256, x, y, 5) - 128;
    const int blotch = grains.blotch(x, y);
    const int patch = grains.patch(x, y);
    const int relief = grains.patch(x + 1, y + 1) - patch;
    switch (ground) {
    case Ground::Deep: return lit(sea(4), grains.streak(x, y) / 11 + speck / 40);
    case Ground::Shallow:
        return grains.streak(x, y) > 100 ? ripple(x / 3 + y) : lit(sea(7), grains.streak(x, y) / 11 + 2);
    case Ground::Grass: return lit(grass(8), patch / 18 + grains.blade(x, y) / 11);
    case Ground::Forest: return lit(leaf(3), patch / 10);
    case Ground::Sand: return lit(sand(10), sine(y * 32 + x * 8 + blotch) / 34 + speck / 22);
    case Ground::Rock: return lit(clay(10), relief / 9 + speck / 20 - (distanceFromCrack(y, x) < patch / 14 ? 22 : 0));
    case Ground::Basalt: return lit(ash(7), relief / 6 + speck / 16);
    case Ground::Lava: {
        const int crust = distanceFromCrack(x, y) + patch / 20;
        return crust < 9 ? ember((x + y) / 4) : lit(flame(6), speck / 20 - std::min(crust - 9, 56));
    }
    case Ground::Concrete: break;
    }
    return slab(x, y, speck);
}

void paintDetail(Canvas& tile, Ground ground, Point at, int seed) {
    const int size = 3 + dice(3, seed);
    switch (ground) {
    case Ground::Deep:
    case Ground::Shallow:
        for (int step = 0; step <= size; ++step) {
            const int y = at.y + (step == 0 || step == size ? 1 : 0);
            tile.set(at.x + step, y, ground == Ground::Deep ? sea(6) : ripple(step));
        }
        break;
    case Ground::Grass:
        if (seed % 3 == 0) {
            paintTree(tile, at, size - 1, seed);
        } else {
            for (int flower = 0; flower < 3; ++flower) {
                tile.set(at.x + dice(6, seed, flower), at.y + dice(5, flower, seed),
                         seed % 2 == 0 ? gold(13) : grass(13));
            }
        }
        break;
    case Ground::Sand: tile.paint(oval(at.x, at.y, size, 3), seed % 2 == 0 ? olive(8) : sand(8), Form::Dome, 1); break;
    case Ground::Rock: tile.paint(oval(at.x, at.y, size + 1, size), clay(10), Form::Dome, 1); break;
    case Ground::Basalt: tile.paint(oval(at.x, at.y, size + 1, size), ash(9), Form::Dome, 1); break;
    case Ground::Concrete: tile.light(oval(at.x, at.y, size + 1, size - 1), -12); break;
    case Ground::Forest:
    case Ground::Lava: break;
    }
}

} // namespace

Canvas groundTexture(Ground ground) {
    const Grains grains;
    Canvas tile(tileSize, tileSize);
    for (int y = 0; y < tileSize; ++y) {
        for (int x = 0; x < tileSize; ++x) {
            tile.set(x, y, groundInk(ground, grains, x, y));
        }
    }
    return tile;
}

void decorate(Canvas& tile, Ground ground, int variant) {
    const int details = variant < 2 ? 0 : 1 + variant % 3;
    for (int detail = 0; detail < details; ++detail) {
        const int seed = variant * 7 + detail;
        paintDetail(tile, ground, {5 + dice(19, seed, 1), 5 + dice(19, seed, 2)}, seed);
    }
}

void paintTree(Canvas& canvas, Point centre, int radius, int seed) {
    const Ink crown = dice(5, seed, 3) == 0 ? grass(8) : leaf(7 + dice(2, seed));
    canvas.paint(disc(centre, radius), crown, Form::Dome, radius > 3 ? 2 : 1);
    for (int tuft = 0; tuft < radius * 2; ++tuft) {
        const int x = centre.x + dice(2 * radius - 3, seed, tuft, 1) - radius + 1;
        const int y = centre.y + dice(2 * radius - 3, seed, tuft, 2) - radius + 1;
        canvas.set(x, y, lit(canvas.at(x, y), 22));
        canvas.set(x + 1, y + 1, lit(canvas.at(x + 1, y + 1), -22));
    }
}

} // namespace raptor::demo
