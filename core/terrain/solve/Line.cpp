#include "core/terrain/solve/Line.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace raptor::terrain {
namespace {

constexpr int stepCost = 3;
/// Beyond this a tile is no piece of the line.
constexpr int unrelated = 90;
constexpr int wrongSideCost = 40;

/// For each pixel of `look`, how far the nearest tint of `sample` is. Turning a piece round does not change that.
int foreignColour(const Thumbnail& look, const Thumbnail& sample) {
    constexpr int pixels = Thumbnail::side * Thumbnail::side;
    int sum = 0;
    for (int i = 0; i < pixels; ++i) {
        int nearest = INT32_MAX;
        for (int j = 0; j < pixels; ++j) {
            nearest = std::min(nearest, distance(look.at(i % Thumbnail::side, i / Thumbnail::side),
                                                 sample.at(j % Thumbnail::side, j / Thumbnail::side)));
        }
        sum += nearest;
    }
    return sum / pixels;
}

/// How far each tile is from `sample`, by way of tiles that continue one another across their open sides. Passing
/// through a tile of other colours costs more, which keeps a shore from leading on to a bridge and its road.
std::vector<int> kinship(const Knowledge& knowledge, TileId sample) {
    const Catalogue& tiles = knowledge.tiles;
    std::vector<int> distances(tiles.size(), unrelated);
    std::vector<int> entryCosts(tiles.size(), -1);
    const auto entryCost = [&](int tile) {
        if (entryCosts[tile] < 0) {
            entryCosts[tile] = stepCost + foreignColour(tiles[tile].look.thumbnail, tiles[sample].look.thumbnail);
        }
        return entryCosts[tile];
    };
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> queue;
    queue.emplace(distances[sample] = 0, sample);
    while (!queue.empty()) {
        const auto [reached, tile] = queue.top();
        queue.pop();
        for (const Side side : allSides) {
            if (reached > distances[tile] || reached > unrelated / 2 || !knowledge.openSides[tile][side]) {
                continue;
            }
            const std::span<const Cost> costs = knowledge.fit.costs(tile, side);
            for (int other = 0; other < tiles.size(); ++other) {
                if (costs[other] > snugCost || !knowledge.openSides[other][opposite(side)]) {
                    continue;
                }
                if (const int further = reached + costs[other] + entryCost(other); further < distances[other]) {
                    queue.emplace(distances[other] = further, other);
                }
            }
        }
    }
    return distances;
}

struct Joints {
    std::bitset<4> open;
    /// Past an end of the stroke, and off the map, a line may go on or stop.
    std::bitset<4> binding;
};

Joints jointsAt(const CellSet& stroke, CellPos pos) {
    Joints joints;
    for (const Side side : allSides) {
        joints.open[side] = stroke.contains(pos + stepTo(side));
        joints.binding[side] = (pos + stepTo(side)).isOnMap();
    }
    for (const Side side : allSides) {
        if (joints.open.count() == 1 && joints.open[side]) {
            joints.binding.reset(opposite(side));
        }
    }
    return joints;
}

} // namespace

CellSet withCorners(const CellSet& stroke) {
    CellSet result = stroke;
    for (const CellPos pos : stroke.cells()) {
        const CellPos below = pos + stepTo(Bottom);
        for (const Side side : {Left, Right}) {
            if (stroke.contains(below + stepTo(side)) && !result.contains(below) &&
                !result.contains(pos + stepTo(side))) {
                result.insert(below);
            }
        }
    }
    return result;
}

Wishes lineWishes(const Knowledge& knowledge, const Taste& taste, const CellSet& stroke, TileId sample) {
    const std::vector<int> distances = kinship(knowledge, sample);
    Wishes wishes;
    for (const CellPos pos : stroke.cells()) {
        const Joints joints = jointsAt(stroke, pos);
        Wish& wish = wishes[pos] = taste.usual(pos);
        for (int tile = 0; tile < knowledge.tiles.size(); ++tile) {
            const auto wrongSides =
                static_cast<int>(((knowledge.openSides[tile] ^ joints.open) & joints.binding).count());
            wish[tile] = distances[tile] >= unrelated
                             ? barred
                             : static_cast<std::int16_t>(wish[tile] / 2 + distances[tile] + wrongSideCost * wrongSides);
        }
    }
    return wishes;
}

} // namespace raptor::terrain
