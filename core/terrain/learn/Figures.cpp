#include "core/terrain/learn/Figures.h"

#include <algorithm>
#include <cmath>

namespace raptor::terrain {
namespace {

/// How much further from a material's colour than its own texture a pixel must be to stand out.
constexpr int figureContrast = 8;
/// Of `twinDifference`. A building must not turn into a similar one, while shadows have few look-alikes.
constexpr double twinSceneryLimit = 0.25;
constexpr double twinTargetLimit = 0.12;
constexpr double twinCompanionLimit = 0.4;

Tint tintOfGround(const Catalogue& tiles, const Plain& ground) {
    return tiles[ground.front()].look.thumbnail.mean();
}

/// What `pixel` would be on the ground `to`, if it is the ground `from` in some light.
Tint regrounded(Tint pixel, Tint from, Tint to) {
    Tint result{};
    for (int i = 0; i < countOf(result); ++i) {
        const int shift = (to[i] - from[i]) * pixel[0] / std::max<int>(1, from[0]);
        result[i] = static_cast<std::uint8_t>(std::clamp(pixel[i] + shift, 0, 255));
    }
    return result;
}

/// The ground's tint at another brightness.
Tint shaded(Tint ground, std::uint8_t brightness) {
    return regrounded({brightness, 128, 128}, {ground[0], 128, 128}, ground);
}

double brightnessCorrelation(const Look& a, const Look& b) {
    double sumA = 0;
    double sumB = 0;
    double squaresA = 0;
    double squaresB = 0;
    double products = 0;
    for (int i = 0; i < detailSize; ++i) {
        const double x = a.detail[i][0];
        const double y = b.detail[i][0];
        sumA += x;
        sumB += y;
        squaresA += x * x;
        squaresB += y * y;
        products += x * y;
    }
    const double spread = (detailSize * squaresA - sumA * sumA) * (detailSize * squaresB - sumB * sumB);
    return (detailSize * products - sumA * sumB) / std::sqrt(spread + 1);
}

/// 0 if each pixel is either the same in both, or the two grounds in the same light.
double twinDifference(const Look& a, Tint groundA, const Look& b, Tint groundB) {
    const auto square = [](int value) { return value * value; };
    int unexplained = 0;
    int figures = 1;
    for (int i = 0; i < detailSize; ++i) {
        const Tint moved = regrounded(a.detail[i], groundA, groundB);
        unexplained += square(std::min(distance(a.detail[i], b.detail[i]), distance(moved, b.detail[i])));
        figures += square(distance(a.detail[i], groundA)) + square(distance(b.detail[i], groundB));
    }
    return static_cast<double>(unexplained) / figures + 0.4 * (1 - brightnessCorrelation(a, b));
}

} // namespace

const Plain* groundAlong(const Knowledge& knowledge, TileId tile, Side side) {
    const Plain* nearest = nullptr;
    float least = 0;
    for (const Plain& plain : knowledge.plains) {
        const TileInfo& ground = knowledge.tiles[plain.front()];
        const float step = colourStep(knowledge.tiles[tile].look.edges[side], ground.look.edges[side]);
        if (ground.cell.bank == knowledge.tiles[tile].cell.bank && (!nearest || step < least)) {
            nearest = &plain;
            least = step;
        }
    }
    return nearest;
}

const Plain* groundOf(const Knowledge& knowledge, TileId tile) {
    if (const Plain* own = knowledge.plainOf(tile); own || tile == noTile) {
        return own;
    }
    const Plain* ground = nullptr;
    for (const Side side : allSides) {
        if (!knowledge.openSides[tile][side]) {
            const Plain* here = groundAlong(knowledge, tile, side);
            if (ground && here != ground) {
                return nullptr;
            }
            ground = here;
        }
    }
    return ground;
}

Figure figureOf(const Catalogue& tiles, TileId tile, const Plain& ground) {
    const Tint usual = tintOfGround(tiles, ground);
    const auto contrast = [&](Tint pixel) { return distance(pixel, usual); };
    const Look& bare = tiles[ground.front()].look;
    const int texture = contrast(std::ranges::max(bare.detail, {}, contrast));
    Figure figure{.peak = std::ranges::max(tiles[tile].look.detail, {}, contrast)};
    figure.isDistinct = contrast(figure.peak) > figureContrast + 2 * texture;
    // A pale highlight has less red than red ground, without being green.
    const int neutral = figure.peak[0] < usual[0] ? shaded(usual, figure.peak[0])[1] : std::min<int>(usual[1], 128);
    figure.isGreen = figure.peak[1] + figureContrast <= neutral;
    for (const Tint pixel : tiles[tile].look.detail) {
        if (contrast(pixel) > figureContrast + texture) {
            ++figure.size;
            figure.shadow += pixel[0] < usual[0] && distance(pixel, shaded(usual, pixel[0])) < 2 * figureContrast;
        }
        figure.highlight = std::max(figure.highlight, pixel[0] - usual[0]);
        figure.depth = std::max(figure.depth, usual[0] - pixel[0]);
    }
    return figure;
}

bool showsGround(const Knowledge& knowledge, TileId tile) {
    const auto& detail = knowledge.tiles[tile].look.detail;
    const std::array corners{detail.front(), detail[detailSide - 1], detail[detailSize - detailSide], detail.back()};
    for (const Side side : allSides) {
        for (const Fit::Neighbour& next : knowledge.fit.neighbours(tile, side)) {
            const Plain* ground = knowledge.plainOf(next.tile);
            if (ground && std::ranges::any_of(corners, [&](Tint corner) {
                    return distance(corner, tintOfGround(knowledge.tiles, *ground)) < 2 * figureContrast;
                })) {
                return true;
            }
        }
    }
    return false;
}

TileId twinOf(const Knowledge& knowledge, TileId tile, const Plain* ground) {
    const Plain* own = groundOf(knowledge, tile);
    if (!own || !ground || own == ground) {
        return noTile;
    }
    const Catalogue& tiles = knowledge.tiles;
    const TileInfo& info = tiles[tile];
    const Tint from = tintOfGround(tiles, *own);
    const Tint to = tintOfGround(tiles, *ground);
    const TileRange range = tiles.rangeOf(info.cell.bank, info.cell.bank);
    std::pair best(1.0, noTile);
    for (auto other = static_cast<TileId>(range.first); other < range.end; ++other) {
        if (knowledge.openSides[other] != knowledge.openSides[tile] || tiles[other].isWreck != info.isWreck ||
            tiles[other].isDestructible != info.isDestructible || groundOf(knowledge, other) != ground) {
            continue;
        }
        const bool areCompanions =
            knowledge.roles[tile] == Role::Companion && knowledge.roles[other] == Role::Companion;
        const double limit = info.isDestructible ? twinTargetLimit
                             : areCompanions     ? twinCompanionLimit
                                                 : twinSceneryLimit;
        const double difference = std::min(twinDifference(info.look, from, tiles[other].look, to),
                                           twinDifference(tiles[other].look, to, info.look, from));
        if (difference < limit) {
            best = std::min(best, {difference, other});
        }
    }
    return best.second;
}

} // namespace raptor::terrain
