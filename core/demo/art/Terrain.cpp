#include "core/demo/art/Terrain.h"

#include "core/demo/art/Textures.h"
#include "core/format/Level.h"

#include <algorithm>
#include <bit>

namespace raptor::demo {
namespace {

constexpr int variationCount = 8;

/// 256 in the middle of a tile and 0 at its edges.
constexpr int inwardness(int x, int y) {
    return x * (31 - x) * y * (31 - y) / 225;
}

/// How far inside the inner ground each pixel is: -128 at an outer corner, 128 at an inner one, about 10 a pixel.
class Depths {
public:
    Depths(int mask, const Noise& outline, const Noise& variation) {
        const auto corner = [&](int bit) { return (mask >> bit & 1) * 256; };
        // Blending alone would cut corners off straight or hollow, and this rounds them.
        const int innerCorners = std::popcount(static_cast<unsigned>(mask));
        const int bulge = innerCorners == 1 ? 6 : innerCorners == 3 ? -6 : 0;
        std::array<int, tileSize> weights{};
        for (int step = 0; step < tileSize; ++step) {
            weights[step] = (ease(step, 31) + 3 * step * 256 / 31) / 4;
        }
        for (int y = 0; y < tileSize; ++y) {
            const int left = corner(0) + (corner(2) - corner(0)) * weights[y] / 256;
            const int right = corner(1) + (corner(3) - corner(1)) * weights[y] / 256;
            for (int x = 0; x < tileSize; ++x) {
                const int blend = left + (right - left) * weights[x] / 256 - 128;
                const int smooth = blend + bulge * inwardness(x, y) / 256;
                const int wander = outline(x, y) / 11 + variation(x, y) * inwardness(x, y) / 800;
                values_[y * tileSize + x] = smooth + wander * (16384 - smooth * smooth) / 16384;
            }
        }
    }

    int operator()(int x, int y) const { return values_[clamped(y) * tileSize + clamped(x)]; }

private:
    static int clamped(int value) { return value < 0 ? 0 : value > 31 ? 31 : value; }

    std::array<int, 1024> values_{};
};

/// What the painter of a border knows about one pixel.
struct Spot {
    const Depths& depths;
    int x;
    int y;
    int depth;
    int fray;
    Ink outer;
    Ink inner;

    /// Above 0 where the inner ground rises away from the light.
    int slope() const { return depths(x + 1, y + 1) - depths(x - 1, y - 1); }
};

Ink shelf(const Spot& spot) {
    const int rise = std::clamp(spot.depth + 80 + spot.fray / 8, 0, 160);
    return rise > 130 ? spot.inner : lit(spot.outer, rise * 46 / 130);
}

Ink shore(const Spot& spot) {
    const int depth = spot.depth;
    if (depth < -36) {
        const bool isSurf = depth > -72 && depth < -58 && spot.fray > -40;
        const Ink water = spot.outer.ramp == sea.number ? spot.outer : sea(7);
        return isSurf ? ripple(1 + (depth + 72) / 5) : depth < -110 ? spot.outer : lit(water, (depth + 110) * 9 / 10);
    }
    if (depth < -26) {
        return sea(spot.fray > -30 ? 15 : 13);
    }
    const Ink beach = lit(sand(9), std::min(depth + 26, 30) * 3 / 2 + spot.fray / 20);
    const int inland = depth + spot.fray / 10;
    if (spot.inner.ramp != grass.number) {
        return inland > 70 ? spot.inner : lit(beach, -std::max(inland - 20, 0) / 2);
    }
    if (inland < 42) {
        return inland > 34 ? lit(beach, -44) : beach;
    }
    return lit(spot.inner, std::max(90 - inland, 0) / 2);
}

Ink cliff(const Spot& spot) {
    const int depth = spot.depth + spot.fray / 16;
    if (depth < -40) {
        return lit(spot.outer, spot.depths(spot.x - 3, spot.y - 3) > -44 ? -52 : -std::max(depth + 90, 0) / 4);
    }
    if (depth < 44) {
        const int stratum = (depth + 40) / 12 % 2 * 14;
        return lit(clay(6), std::clamp(spot.slope() * 3 / 2, -30, 44) + stratum + spot.fray / 7 + depth / 4);
    }
    return lit(spot.inner, depth < 56 ? 34 : std::max(100 - depth, 0) / 3);
}

Ink lavaBank(const Spot& spot) {
    const int depth = spot.depth + spot.fray / 12;
    if (depth < -44) {
        return lit(spot.outer, -std::max(depth + 100, 0) / 2);
    }
    if (depth < 0) {
        return depth < -22 ? lit(clay(2), spot.fray / 8) : lit(flame(3), depth * 2);
    }
    return depth < 26 ? ember(1 + depth / 9) : lit(spot.inner, std::max(110 - depth, 0));
}

Ink borderInk(Border border, const Spot& spot) {
    switch (border.inner) {
    case Ground::Shallow: return shelf(spot);
    case Ground::Forest: return spot.depth > 40 ? spot.inner : lit(spot.outer, -std::max(spot.depth + 70, 0) / 3);
    case Ground::Rock: return cliff(spot);
    case Ground::Lava: return lavaBank(spot);
    default: return shore(spot);
    }
}

/// A tree either stays inside the tile or stands on its edge, where the neighbour draws the same one.
void plantForest(Canvas& tile, int mask, const Depths& depths, int variant) {
    constexpr std::array rows{0, 8, 16, 24, 32};
    for (const int y : rows) {
        const bool onEdge = y % tileSize == 0;
        const std::vector<int> columns = y % 16 == 0 ? std::vector{0, 11, 21, 32} : std::vector{8, 16, 24};
        for (const int x : columns) {
            const bool isShared = onEdge || x % tileSize == 0;
            const int seed = x % tileSize + y % tileSize * 40 + (isShared ? 0 : 2000 * (variant + 1));
            const Point at = isShared ? Point{x, y} : Point{x - 1 + dice(3, seed, 7), y - 2 + dice(4, seed, 8)};
            const auto isInner = [&](int column, int row) {
                return (mask >> ((column > 16 ? 1 : 0) + (row > 16 ? 2 : 0)) & 1) != 0;
            };
            if (isShared ? isInner(x, y) && isInner(x, onEdge ? y : y + 1) : depths(at.x, at.y) > -12) {
                paintTree(tile, at, 5 + (isShared ? 1 : 0), seed);
            }
        }
    }
}

/// Concrete is poured in squares: each of its corners takes a quarter of the tile.
void pourConcrete(Canvas& tile, const Canvas& concrete, int mask, bool isQuay) {
    const auto paved = [&](int x, int y) { return (mask >> ((x >= 16 ? 1 : 0) + (y >= 16 ? 2 : 0)) & 1) != 0; };
    for (int y = 0; y < tileSize; ++y) {
        for (int x = 0; x < tileSize; ++x) {
            const auto isNearEdge = [&](int reach) {
                return !paved(x - reach, y - reach) || !paved(x + reach, y - reach) || !paved(x - reach, y + reach) ||
                       !paved(x + reach, y + reach);
            };
            if (!paved(x, y)) {
                const int drop = isQuay ? 4 : 1;
                tile.set(x, y, lit(tile.at(x, y), paved(x - drop, y - drop) || paved(x - 1, y - 1) ? -36 : 0));
            } else if (!isNearEdge(4)) {
                tile.set(x, y, concrete.at(x, y));
            } else if (isNearEdge(2)) {
                tile.set(x, y, stone(!paved(x + 1, y + 1) ? 5 : !paved(x - 1, y - 1) ? 13 : 11));
            } else {
                tile.set(x, y, !isQuay ? stone(6) : (x + y) / 4 % 2 == 0 ? gold(11) : stone(3));
            }
        }
    }
}

} // namespace

Corners Border::corners(int mask) const {
    const auto at = [&](int bit) { return (mask >> bit & 1) != 0 ? inner : outer; };
    return {at(0), at(1), at(2), at(3)};
}

Terrain::Terrain() {
    for (int variation = 0; variation < variationCount; ++variation) {
        variations_.emplace_back(16, 16, 50 + variation);
    }
    for (int ground = 0; ground < groundCount; ++ground) {
        textures_.push_back(groundTexture(static_cast<Ground>(ground)));
    }
}

Canvas Terrain::plain(Ground ground, int variant) const {
    if (ground == Ground::Forest) {
        return border({Ground::Grass, ground}, 15, variant);
    }
    Canvas tile = texture(ground);
    if (variant > 0 && ground != Ground::Concrete) {
        const Noise& variation = variations_[variant % variationCount];
        for (int y = 0; y < tileSize; ++y) {
            for (int x = 0; x < tileSize; ++x) {
                tile.set(x, y, lit(tile.at(x, y), variation(x + 8, y + 8) * inwardness(x, y) / 1500));
            }
        }
    }
    decorate(tile, ground, variant);
    return tile;
}

Canvas Terrain::border(Border border, int mask, int variant) const {
    Canvas tile = texture(border.outer);
    const Canvas& inner = texture(border.inner);
    if (border.inner == Ground::Concrete) {
        pourConcrete(tile, inner, mask, border.outer == Ground::Deep);
        return tile;
    }
    const Depths depths(mask, outline_, variations_[(mask + variant * 3) % variationCount]);
    for (int y = 0; y < tileSize; ++y) {
        for (int x = 0; x < tileSize; ++x) {
            tile.set(x, y, borderInk(border, {depths, x, y, depths(x, y), fray_(x, y), tile.at(x, y), inner.at(x, y)}));
        }
    }
    if (border.inner == Ground::Forest) {
        plantForest(tile, mask, depths, variant);
    }
    return tile;
}

} // namespace raptor::demo
