#include "core/terrain/learn/Corpus.h"

#include <numeric>
#include <utility>

namespace raptor::terrain {

Corpus::Corpus(const Knowledge& knowledge, CurrentLevel current) {
    append(knowledge.tiles.gridOf(current.level));
    const Grid* stale = knowledge.levels.find(current.map);
    for (const Grid& level : knowledge.levels.grids) {
        if (&level != stale) {
            append(level);
        }
    }
    indexPlaces(knowledge.tiles.size());
}

void Corpus::append(const Grid& level) {
    const int start = size();
    cells_.resize(start + placeOf({0, mapRows + reach}), noTile);
    for (const CellPos pos : everyCell()) {
        cells_[start + placeOf(pos)] = level.at(pos);
    }
}

void Corpus::indexPlaces(int tileCount) {
    starts_.resize(tileCount + 1);
    for (const TileId tile : cells_) {
        if (tile != noTile) {
            ++starts_[tile + 1];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    places_.resize(starts_.back());
    std::vector<int> next = starts_;
    for (int place = 0; place < size(); ++place) {
        if (cells_[place] != noTile) {
            places_[next[cells_[place]]++] = place;
        }
    }
}

void Corpus::hide(CellPos pos) {
    cells_[hiddenPlace_] = hiddenTile_;
    hiddenPlace_ = placeOf(pos);
    hiddenTile_ = std::exchange(cells_[hiddenPlace_], noTile);
}

} // namespace raptor::terrain
