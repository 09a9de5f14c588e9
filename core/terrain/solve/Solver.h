#pragma once

#include "core/terrain/learn/Choices.h"

#include <functional>
#include <map>

namespace raptor::terrain {

/// What each choice would cost in one cell, apart from how it fits. As long as `Choices::paddedSize`.
using Wish = std::vector<std::int16_t>;
using Wishes = std::map<CellPos, Wish>;
/// The wish for a tile that must not be chosen.
inline constexpr std::int16_t barred = 2000;

inline void addTo(std::int16_t& wish, int cost) {
    wish = static_cast<std::int16_t>(wish + cost);
}

struct Thoroughness {
    int sweeps = 2;
    /// How many partial answers are kept.
    int beam = 32;
    /// Hears how far the work is, 0..1. Returning false stops it.
    std::function<bool(double)> proceed;
};

/// Chooses tiles for `area` so that the sum of their wishes and of the costs of their edges is low. `wishes` has every
/// cell of it, and `choices` every tile of `grid`. Returns false, with `grid` as it was, if it was stopped.
bool solve(const Choices& choices, const Wishes& wishes, const CellSet& area, const Thoroughness& effort, Grid& grid);

} // namespace raptor::terrain
