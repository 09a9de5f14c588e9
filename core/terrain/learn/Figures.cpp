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
/// Sides that the levels hardly use are often misjudged, so a plain copy is a twin whatever its sides seem to be.
constexpr double twinCopyLimit = 0.04;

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
    // Unless the match is all but exact, light and dark must also lie in the same places.
    const double share = static_cast<double>(unexplained) / figures;
    return share + std::min(0.4, 8 * share) * (1 - brightnessCorrelation(a, b));
}

std::array<Tint, 4> cornersOf(const Look& look) {
    return {look.detail.front(), look.detail[detailSide - 1], look.detail[detailSize - detailSide], look.detail.back()};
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

int cornerDistance(const Catalogue& tiles, TileId tile, const Plain& ground) {
    int least = INT32_MAX;
    for (const Tint corner : cornersOf(tiles[tile].look)) {
        least = std::min(least, distance(corner, tintOfGround(tiles, ground)));
    }
    return least;
}

bool hasCornerOf(const Catalogue& tiles, TileId tile, const Plain& ground) {
    return cornerDistance(tiles, tile, ground) < 2 * figureContrast;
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
    return std::ranges::any_of(allSides, [&](Side side) {
        return std::ranges::any_of(knowledge.fit.neighbours(tile, side), [&](const Fit::Neighbour& next) {
            const Plain* ground = knowledge.plainOf(next.tile);
            return ground && hasCornerOf(knowledge.tiles, tile, *ground);
        });
    });
}

TileId twinOf(const Knowledge& knowledge, TileId tile, const Plain* from, const Plain* to) {
    if (!from || !to || from == to) {
        return noTile;
    }
    const Catalogue& tiles = knowledge.tiles;
    const TileInfo& info = tiles[tile];
    std::array<const Plain*, 4> wanted{};
    bool isOnASide = false;
    for (const Side side : allSides) {
        const Plain* ground = knowledge.openSides[tile][side] ? nullptr : groundAlong(knowledge, tile, side);
        wanted[side] = ground == from ? to : ground;
        isOnASide |= ground == from;
    }
    if (!isOnASide && !hasCornerOf(tiles, tile, *from)) {
        return noTile;
    }
    const auto limitFor = [&](TileId other) {
        const auto hasGround = [&](Side side) {
            return !wanted[side] || groundAlong(knowledge, other, side) == wanted[side];
        };
        if (other == tile || tiles[other].isWreck != info.isWreck ||
            tiles[other].isDestructible != info.isDestructible) {
            return 0.0;
        }
        if (knowledge.openSides[other] != knowledge.openSides[tile] || !std::ranges::all_of(allSides, hasGround)) {
            return hasCornerOf(tiles, other, *to) && !hasCornerOf(tiles, other, *from) ? twinCopyLimit : 0.0;
        }
        if (!isOnASide && !hasCornerOf(tiles, other, *to)) {
            return 0.0;
        }
        const bool areShadows = knowledge.roles[tile] == Role::Companion && knowledge.roles[other] == Role::Companion;
        const double sceneryLimit = areShadows ? twinCompanionLimit : twinSceneryLimit;
        return info.isDestructible ? twinTargetLimit : sceneryLimit;
    };
    const Tint fromTint = tintOfGround(tiles, *from);
    const Tint toTint = tintOfGround(tiles, *to);
    const TileRange range = tiles.rangeOf(info.cell.bank, info.cell.bank);
    std::pair best(1.0, noTile);
    for (auto other = static_cast<TileId>(range.first); other < static_cast<TileId>(range.end); ++other) {
        const double limit = limitFor(other);
        if (limit == 0) {
            continue;
        }
        const double difference = std::min(twinDifference(info.look, fromTint, tiles[other].look, toTint),
                                           twinDifference(tiles[other].look, toTint, info.look, fromTint));
        if (difference < limit) {
            best = std::min(best, {difference, other});
        }
    }
    return best.second;
}

} // namespace raptor::terrain
