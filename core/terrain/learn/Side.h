#pragma once

#include "core/edit/CellSet.h"

namespace raptor::terrain {

/// Plain, because it indexes arrays.
enum Side : std::uint8_t { Right, Bottom, Left, Top };

inline constexpr std::array allSides{Right, Bottom, Left, Top};
using SideSet = std::bitset<4>;
/// These name each edge of a map once.
inline constexpr std::array forwardSides{Right, Bottom};

constexpr Side opposite(Side side) {
    return allSides[(side + 2) % 4];
}

constexpr CellOffset stepTo(Side side) {
    constexpr std::array<CellOffset, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return steps[side];
}

} // namespace raptor::terrain
