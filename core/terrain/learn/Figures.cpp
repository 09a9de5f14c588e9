#include "core/terrain/learn/Figures.h"

#include <algorithm>

namespace raptor::terrain {
namespace {

/// How much further from a material's colour than its own texture a pixel must be to stand out.
constexpr int figureContrast = 8;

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

} // namespace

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
    const Look& bare = tiles[ground.front()].look;
    const Tint usual = bare.thumbnail.mean();
    int texture = 0;
    for (const Tint pixel : bare.detail) {
        texture += distance(pixel, usual);
    }
    Figure figure;
    std::array<int, 3> sum{};
    for (int i = 0; i < detailSize; ++i) {
        const Tint pixel = tiles[tile].look.detail[i];
        if (distance(pixel, usual) > figureContrast + 2 * texture / detailSize) {
            figure.pixels.set(i);
            std::ranges::transform(sum, pixel, sum.begin(), std::plus{});
        }
    }
    std::ranges::transform(sum, figure.tint.begin(), [&](int channel) {
        return static_cast<std::uint8_t>(channel / std::max(1, figure.size()));
    });
    return figure;
}

bool isBuilding(const Knowledge& knowledge, TileId tile) {
    if (tile == noTile || knowledge.tiles[tile].isDestructible) {
        return tile != noTile;
    }
    // A forest is also closed in on all sides, but it has no straight walls to make an edge unlike the opposite one.
    const auto isUnlike = [&](const Plain& plain) {
        return 4 * figureOf(knowledge.tiles, tile, plain).size() > 3 * detailSize;
    };
    const Look& look = knowledge.tiles[tile].look;
    const Tint mean = look.thumbnail.mean();
    const bool isGrey = std::abs(mean[1] - 128) + std::abs(mean[2] - 128) < 24;
    return knowledge.openSides[tile].all() && isGrey && !isEven(look.thumbnail) &&
           std::ranges::all_of(knowledge.plains, isUnlike);
}

} // namespace raptor::terrain
