#include "core/terrain/learn/Fit.h"

#include "core/terrain/learn/Pairs.h"

#include <algorithm>
#include <cmath>

namespace raptor::terrain {
namespace {

/// The misfit at which an edge becomes a seam.
constexpr float seamMisfit = 36;
/// Past this, the misfit of a wall against its usual surroundings grows slowly and stops short of a seam.
constexpr float wallMisfit = 24;

Cost seenCost(int count) {
    return count > 2 ? 0 : count == 2 ? 1 : 3;
}

} // namespace

Fit::Fit(const Catalogue& tiles, std::span<const Grid> levels) : tiles_(tiles), uses_(tiles.size()) {
    for (const Grid& level : levels) {
        for (const CellPos pos : everyCell()) {
            if (level.at(pos) != noTile) {
                ++uses_[level.at(pos)];
            }
        }
    }
    for (const Side side : allSides) {
        neighbours_[side].resize(tiles.size());
        pairsOfTile_[side].resize(tiles.size());
    }
    for (const Side side : forwardSides) {
        Pairs pairs = learnPairs(tiles, levels, uses_, side);
        walls_[side] = std::move(pairs.walls[0]);
        walls_[opposite(side)] = std::move(pairs.walls[1]);
        for (const Pair& pair : pairs.believed) {
            believe(pair.tile, side, {pair.other, pair.count, pair.weight});
            believe(pair.other, opposite(side), {pair.tile, pair.count, pair.weight});
        }
    }
}

void Fit::believe(TileId tile, Side side, Neighbour neighbour) {
    neighbours_[side][tile].push_back(neighbour);
    pairsOfTile_[side][tile] += static_cast<float>(neighbour.weight);
    pairs_[side] += static_cast<float>(neighbour.weight);
}

bool Fit::isBuilt(int tile) const {
    return tiles_[tile].isDestructible || std::ranges::any_of(allSides, [&](Side side) { return walls_[side][tile]; });
}

int Fit::timesSeen(int tile, Side side, int other) const {
    const std::span<const Neighbour> list = neighbours(tile, side);
    const auto found = std::ranges::lower_bound(list, other, {}, &Neighbour::tile);
    return found != list.end() && found->tile == other ? found->count : 0;
}

std::vector<float> Fit::analogies(int tile, Side side) const {
    std::vector<float> chances(tiles_.size());
    std::vector<int> reached{tile};
    chances[tile] = 1;
    for (const Side across : {side, opposite(side), side}) {
        std::vector<float> next(tiles_.size());
        std::vector<int> nextReached;
        for (const int from : reached) {
            for (const Neighbour& to : neighbours(from, across)) {
                if (next[to.tile] == 0) {
                    nextReached.push_back(to.tile);
                }
                next[to.tile] += chances[from] * static_cast<float>(to.weight) / pairsOfTile_[across][from];
            }
        }
        chances = std::move(next);
        reached = std::move(nextReached);
    }
    for (const int other : reached) {
        chances[other] *= pairs_[side] / pairCount(other, opposite(side));
    }
    return chances;
}

bool Fit::isWallFor(int tile, Side side, int other) const {
    return walls_[side][tile] && std::ranges::any_of(neighbours(tile, side), [&](const Neighbour& usual) {
               return areAlikeToWall(tiles_, tile, side, usual.tile, other);
           });
}

Cost Fit::unseenCost(int tile, Side side, int other, float analogy) const {
    const float support = std::sqrt(std::min(1.0F, analogy));
    // A lack of support says little about a tile that is hardly used.
    const float known = std::min(pairCount(tile, side), pairCount(other, opposite(side)));
    const float doubt = (1 - support) * known / (known + 2);
    float misfit = 3 + 20 * doubt + (3 + 9 * (1 - support)) * tiles_.gap(tile, side, other);
    if (misfit > wallMisfit && (isWallFor(tile, side, other) || isWallFor(other, opposite(side), tile))) {
        misfit = std::min(seamMisfit - 1, wallMisfit + (misfit - wallMisfit) / 2);
    }
    if (misfit <= snugCost) {
        return static_cast<Cost>(misfit);
    }
    if (misfit < seamMisfit) {
        return static_cast<Cost>(snugCost + (misfit - snugCost) * (seamCost - snugCost) / (seamMisfit - snugCost));
    }
    return static_cast<Cost>(std::min<float>(worstCost, seamCost + (misfit - seamMisfit) / 2));
}

Cost Fit::cost(int tile, Side side, int other) const {
    if (tile == noTile || other == noTile) {
        return 0;
    }
    if (const int count = timesSeen(tile, side, other)) {
        return seenCost(count);
    }
    return unseenCost(tile, side, other, analogies(tile, side)[other]);
}

std::vector<Cost> Fit::costs(int tile, Side side, TileRange others) const {
    const std::vector<float> analogy = analogies(tile, side);
    std::vector<Cost> result(others.end - others.first);
    for (int other = others.first; other < others.end; ++other) {
        result[other - others.first] = unseenCost(tile, side, other, analogy[other]);
    }
    for (const Neighbour& neighbour : neighbours(tile, side)) {
        if (hasIndex(result, neighbour.tile - others.first)) {
            result[neighbour.tile - others.first] = seenCost(neighbour.count);
        }
    }
    return result;
}

} // namespace raptor::terrain
