#pragma once

#include "core/terrain/TerrainModel.h"
#include "core/terrain/learn/Knowledge.h"

namespace raptor::terrain {

/// The cells of all levels in one array, with the current level in place of its learnt state, and one cell hidden.
/// Suggestions count everything afresh from it, so the hidden cell has no share in any of their numbers.
class Corpus {
public:
    /// How far from a cell one may look, in each direction, without meeting another row or level.
    static constexpr int reach = 2;

    Corpus(const Knowledge& knowledge, CurrentLevel current);

    /// The place of a cell of the current level.
    static int placeOf(CellPos pos) { return (pos.row + reach + 1) * stride + pos.column; }
    static int shiftOf(CellOffset offset) { return offset.rows * stride + offset.columns; }
    static bool isInCurrentLevel(int place) { return place < placeOf({0, mapRows}); }

    /// Shows the cell that was hidden before.
    void hide(CellPos pos);

    int size() const { return countOf(cells_); }
    TileId at(int place) const { return cells_[place]; }
    int uses(int tile) const { return starts_[tile + 1] - starts_[tile] - (tile == hiddenTile_); }
    int totalUses() const { return countOf(places_) - (hiddenTile_ != noTile); }

    template <typename Visit>
    void forEachPlaceOf(int tile, Visit&& visit) const {
        for (int i = starts_[tile]; i < starts_[tile + 1]; ++i) {
            if (places_[i] != hiddenPlace_) {
                visit(places_[i]);
            }
        }
    }

private:
    static constexpr int stride = mapColumns + reach;

    void append(const Grid& level);
    void indexPlaces(int tileCount);

    std::vector<TileId> cells_;
    /// Sorted by their tile; `starts_` says where each tile's begin.
    std::vector<int> places_;
    std::vector<int> starts_;
    int hiddenPlace_ = 0;
    TileId hiddenTile_ = noTile;
};

} // namespace raptor::terrain
