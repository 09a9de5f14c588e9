#include "core/terrain/learn/Fit.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace raptor::terrain {
namespace {

/// One sighting is enough for a pair whose edges are as close as this.
constexpr float smoothGap = 1.5F;
/// Sightings fewer rows apart than this may come from one stroke of a brush.
constexpr int separateRows = 4;
/// The misfit at which an edge becomes a seam.
constexpr float seamMisfit = 36;

struct Sightings {
    int count = 0;
    int places = 0;
    int levels = 0;
    int lastLevel = -1;
    int lastRow = 0;

    void add(int level, int row) {
        ++count;
        levels += level != lastLevel;
        places += level != lastLevel || row - lastRow >= separateRows;
        lastLevel = level;
        lastRow = row;
    }

    /// Within one level, only a pair that is usual for the rarer of its tiles is taken for a design.
    bool recurs(int usesOfRarer) const { return levels > 1 || (places > 1 && 8 * count >= usesOfRarer); }
};

Cost seenCost(int count) {
    return count > 2 ? 0 : count == 2 ? 1 : 3;
}

} // namespace

Fit::Fit(const Catalogue& tiles, std::span<const Grid> levels)
    : tiles_(tiles), uses_(tiles.size()), cache_(allSides.size() * tiles.size()) {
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
        learnPairs(levels, side);
    }
}

void Fit::learnPairs(std::span<const Grid> levels, Side side) {
    std::map<std::pair<TileId, TileId>, Sightings> pairs;
    for (int level = 0; level < countOf(levels); ++level) {
        for (const CellPos pos : everyCell()) {
            const std::pair pair{levels[level].at(pos), levels[level].at(pos + stepTo(side))};
            if (pair.first != noTile && pair.second != noTile) {
                pairs[pair].add(level, pos.row);
            }
        }
    }
    const auto believe = [&](TileId tile, Side towards, Neighbour neighbour) {
        neighbours_[towards][tile].push_back(neighbour);
        pairsOfTile_[towards][tile] += static_cast<float>(neighbour.count);
        pairs_[towards] += static_cast<float>(neighbour.count);
    };
    for (const auto& [pair, seen] : pairs) {
        const auto [tile, other] = pair;
        if (seen.recurs(std::min(uses_[tile], uses_[other])) || tiles_.gap(tile, side, other) <= smoothGap) {
            believe(tile, side, {other, seen.count});
            believe(other, opposite(side), {tile, seen.count});
        }
    }
}

int Fit::timesSeen(int tile, Side side, int other) const {
    const std::span<const Neighbour> list = neighbours(tile, side);
    const auto found = std::ranges::lower_bound(list, other, {}, &Neighbour::tile);
    return found != list.end() && found->tile == other ? found->count : 0;
}

/// Tiles that share a neighbour have the same kind of edge, so they can share their other neighbours too. This is the
/// chance of each tile after three steps across the edge: there, back and there again.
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
                next[to.tile] += chances[from] * static_cast<float>(to.count) / pairsOfTile_[across][from];
            }
        }
        chances = std::move(next);
        reached = std::move(nextReached);
    }
    return chances;
}

Cost Fit::unseenCost(int tile, Side side, int other, float analogy) const {
    const float otherPairs = pairsOfTile_[opposite(side)][other];
    // 1 if analogy makes the pair as likely as chance would, 0 if nothing speaks for it.
    const float support = analogy > 0 ? std::min(1.0F, std::sqrt(analogy * pairs_[side] / otherPairs)) : 0;
    // A lack of support says little about a tile that is hardly used.
    const float known = std::min(pairsOfTile_[side][tile], otherPairs);
    const float doubt = (1 - support) * known / (known + 2);
    const float misfit = 3 + 20 * doubt + (3 + 9 * (1 - support)) * tiles_.gap(tile, side, other);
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

std::span<const Cost> Fit::costs(int tile, Side side) const {
    CachedCosts& cached = cache_[allSides.size() * tile + side];
    std::call_once(cached.once, [&] {
        const std::vector<float> analogy = analogies(tile, side);
        cached.costs.assign(paddedSize(), worstCost);
        for (int other = 0; other < tiles_.size(); ++other) {
            cached.costs[other] = unseenCost(tile, side, other, analogy[other]);
        }
        for (const Neighbour& neighbour : neighbours(tile, side)) {
            cached.costs[neighbour.tile] = seenCost(neighbour.count);
        }
    });
    return cached.costs;
}

} // namespace raptor::terrain
