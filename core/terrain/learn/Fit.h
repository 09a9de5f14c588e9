#pragma once

#include "core/terrain/learn/Catalogue.h"

#include <mutex>

namespace raptor::terrain {

/// How badly two tiles go side by side, from 0 to `worstCost`.
using Cost = std::uint8_t;
/// Up to this, two tiles plainly continue each other.
inline constexpr Cost snugCost = 18;
/// From this on, an edge is a seam.
inline constexpr Cost seamCost = 80;
inline constexpr Cost worstCost = 120;

/// Lists with an entry for each tile are padded to a multiple of this, so that loops over them vectorise.
inline constexpr int lane = 16;

/// Which tiles fit together, from their edges and from the pairs in the levels. A pair whose edges differ is believed
/// only if it recurs in separate places, so a mistake does not become right by being learnt.
class Fit {
public:
    struct Neighbour {
        TileId tile = noTile;
        int count = 0;
    };

    /// `tiles` must outlive it.
    Fit(const Catalogue& tiles, std::span<const Grid> levels);

    int uses(int tile) const { return uses_[tile]; }
    /// The believed pairs, by tile.
    std::span<const Neighbour> neighbours(int tile, Side side) const { return neighbours_[side][tile]; }
    int timesSeen(int tile, Side side, int other) const;

    /// With `other` on that side of `tile`. 0 if either is `noTile`.
    Cost cost(int tile, Side side, int other) const;
    bool isSeam(int tile, Side side, int other) const { return cost(tile, side, other) >= seamCost; }
    /// The cost of every tile on that side of `tile`, padded. Worked out on first use, safely on any thread.
    std::span<const Cost> costs(int tile, Side side) const;
    int paddedSize() const { return (tiles_.size() + lane - 1) / lane * lane; }

private:
    struct CachedCosts {
        std::once_flag once;
        std::vector<Cost> costs;
    };

    void learnPairs(std::span<const Grid> levels, Side side);
    std::vector<float> analogies(int tile, Side side) const;
    Cost unseenCost(int tile, Side side, int other, float analogy) const;

    const Catalogue& tiles_;
    std::vector<int> uses_;
    std::array<std::vector<std::vector<Neighbour>>, 4> neighbours_;
    /// The sums of the counts in `neighbours_`, for each tile and in all.
    std::array<std::vector<float>, 4> pairsOfTile_;
    std::array<float, 4> pairs_{};
    mutable std::vector<CachedCosts> cache_;
};

} // namespace raptor::terrain
