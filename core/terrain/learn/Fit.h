#pragma once

#include "core/terrain/learn/Catalogue.h"

namespace raptor::terrain {

/// How badly two tiles go side by side, from 0 to `worstCost`.
using Cost = std::uint8_t;
/// Up to this, two tiles plainly continue each other.
inline constexpr Cost snugCost = 18;
/// From this on, an edge is a seam.
inline constexpr Cost seamCost = 80;
inline constexpr Cost worstCost = 120;

/// Which tiles fit together, from their edges and from the pairs in the levels.
class Fit {
public:
    struct Neighbour {
        TileId tile = noTile;
        int count = 0;
        int weight = 0;
    };

    /// `tiles` must outlive it.
    Fit(const Catalogue& tiles, std::span<const Grid> levels);

    int uses(int tile) const { return uses_[tile]; }
    /// Whether it is a target or has a wall.
    bool isBuilt(int tile) const;
    /// The believed pairs, by tile.
    std::span<const Neighbour> neighbours(int tile, Side side) const { return neighbours_[side][tile]; }
    int timesSeen(int tile, Side side, int other) const;

    /// With `other` on that side of `tile`. 0 if either is `noTile`.
    Cost cost(int tile, Side side, int other) const;
    bool isSeam(int tile, Side side, int other) const { return cost(tile, side, other) >= seamCost; }
    /// The same for many tiles at once, which is much quicker.
    std::vector<Cost> costs(int tile, Side side, TileRange others) const;
    /// The weight of the believed pairs that it has on that side.
    float pairCount(int tile, Side side) const { return pairsOfTile_[side][tile]; }
    /// For every tile, how many times likelier than by chance it is on that side of `tile`. Tiles that share a
    /// neighbour have the same kind of edge, so this follows pairs three times across it: there, back and there again.
    std::vector<float> analogies(int tile, Side side) const;

private:
    void believe(TileId tile, Side side, Neighbour neighbour);
    /// Whether that side of `tile` is a wall, and the levels have it against something that looks like `other`.
    bool isWallFor(int tile, Side side, int other) const;
    Cost unseenCost(int tile, Side side, int other, float analogy) const;

    const Catalogue& tiles_;
    std::vector<int> uses_;
    std::array<std::vector<std::vector<Neighbour>>, 4> neighbours_;
    /// The sums of the weights in `neighbours_`, for each tile and in all.
    std::array<std::vector<float>, 4> pairsOfTile_;
    std::array<float, 4> pairs_{};
    std::array<std::vector<bool>, 4> walls_;
};

} // namespace raptor::terrain
