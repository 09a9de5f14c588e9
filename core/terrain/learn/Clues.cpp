#include "core/terrain/learn/Clues.h"

#include <cmath>

namespace raptor::terrain {
namespace {

using PerTile = std::vector<float>;

/// Beyond this, edges simply do not match, as beside a wall.
constexpr float largestGap = 4;
/// A place's vote grows e times with this many points of resemblance.
constexpr float pointsPerVote = 3;

class Gatherer {
public:
    Gatherer(const Catalogue& tiles, const Corpus& corpus, CellPos pos)
        : tiles_(tiles), corpus_(corpus), place_(Corpus::placeOf(pos)), shares_(tiles.size()), points_(corpus.size()),
          clues_(tiles.size()) {
        const auto total = static_cast<float>(corpus.totalUses() + tiles.size());
        for (int tile = 0; tile < tiles.size(); ++tile) {
            shares_[tile] = (static_cast<float>(corpus.uses(tile)) + 0.5F) / total;
            clues_[tile].frequency = std::log(shares_[tile]);
        }
    }

    std::vector<Clues> gather() && {
        for (const Side side : allSides) {
            addSide(side);
        }
        for (int rows = -Corpus::reach; rows <= Corpus::reach; ++rows) {
            for (int columns = -Corpus::reach; columns <= Corpus::reach; ++columns) {
                addSurrounding({columns, rows});
            }
        }
        countVotes();
        return std::move(clues_);
    }

private:
    /// Spreads each tile's chance over the tiles that the levels have at `shift` from it.
    PerTile spread(const PerTile& chances, int shift) const {
        PerTile result(chances.size());
        for (int tile = 0; tile < tiles_.size(); ++tile) {
            if (chances[tile] == 0) {
                continue;
            }
            const float each = chances[tile] / static_cast<float>(corpus_.uses(tile));
            corpus_.forEachPlaceOf(tile, [&](int place) {
                if (const TileId other = corpus_.at(place + shift); other != noTile) {
                    result[other] += each;
                }
            });
        }
        return result;
    }

    /// The levels can say little for a new tile, so an edge that matches stands in for them.
    float benefitOfDoubt(int tile, float gap) const {
        const float match = tiles_[tile].isWreck ? 0 : std::max(0.0F, 1 - gap);
        return match * match / static_cast<float>(1 + corpus_.uses(tile));
    }

    void addSide(Side side) {
        const int shift = Corpus::shiftOf(stepTo(side));
        const TileId neighbour = corpus_.at(place_ + shift);
        if (neighbour == noTile) {
            return;
        }
        PerTile chances(tiles_.size());
        chances[neighbour] = 1;
        for (const int step : {-shift, shift, -shift}) {
            chances = spread(chances, step);
        }
        // The fewer times the neighbour was seen, the less it rules out.
        const float trust = static_cast<float>(corpus_.uses(neighbour)) / 2;
        for (int tile = 0; tile < tiles_.size(); ++tile) {
            const float gap = tiles_.gap(tile, side, neighbour);
            if (const float lift = chances[tile] / shares_[tile] + benefitOfDoubt(tile, gap); lift > 0) {
                clues_[tile].analogy += std::log(1 + trust * lift);
            }
            clues_[tile].gap += std::min(gap, largestGap);
        }
    }

    /// Gives points to every place that has the same tile at `offset` as the hidden cell has.
    void addSurrounding(CellOffset offset) {
        const int shift = Corpus::shiftOf(offset);
        const TileId tile = corpus_.at(place_ + shift);
        if (tile == noTile) {
            return;
        }
        const int squaredDistance = offset.rows * offset.rows + offset.columns * offset.columns;
        ++(squaredDistance == 1 ? clues_[tile].beside : clues_[tile].nearby);
        const int worth = squaredDistance == 1 ? 5 : squaredDistance == 2 ? 2 : 1;
        corpus_.forEachPlaceOf(tile, [&](int place) { points_[place - shift] += worth; });
    }

    void countVotes() {
        for (int place = 0; place < corpus_.size(); ++place) {
            if (points_[place] == 0 || corpus_.at(place) == noTile) {
                continue;
            }
            const float vote = std::exp(static_cast<float>(points_[place]) / pointsPerVote) - 1;
            Clues& clues = clues_[corpus_.at(place)];
            clues.lookalikes += vote;
            clues.ownLookalikes += Corpus::isInCurrentLevel(place) ? vote : 0;
        }
        for (Clues& clues : clues_) {
            clues.lookalikes = std::log(1 + clues.lookalikes);
            clues.ownLookalikes = std::log(1 + clues.ownLookalikes);
        }
    }

    const Catalogue& tiles_;
    const Corpus& corpus_;
    int place_;
    PerTile shares_;
    /// How much each place's surroundings resemble those of the hidden cell.
    std::vector<int> points_;
    std::vector<Clues> clues_;
};

} // namespace

std::vector<Clues> gatherClues(const Catalogue& tiles, const Corpus& corpus, CellPos pos) {
    return Gatherer(tiles, corpus, pos).gather();
}

} // namespace raptor::terrain
