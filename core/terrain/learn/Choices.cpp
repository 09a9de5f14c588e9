#include "core/terrain/learn/Choices.h"

namespace raptor::terrain {

Choices::Choices(const Fit& fit, TileRange range) : fit_(fit), range_(range) {}

std::span<const Cost> Choices::costs(int choice, Side side) const {
    std::call_once(sizing_, [this] { rows_ = std::vector<Row>(allSides.size() * size()); });
    Row& row = rows_[allSides.size() * choice + side];
    std::call_once(row.once, [&] {
        row.costs = fit_.costs(tileOf(choice), side, range_);
        row.costs.resize(paddedSize(), worstCost);
    });
    return row.costs;
}

} // namespace raptor::terrain
