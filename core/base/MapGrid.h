#pragma once

#include <compare>

namespace raptor {

inline constexpr int mapColumns = 9;
inline constexpr int mapRows = 150;
inline constexpr int tileSize = 32;
/// The first row that the scroll triggers. A head below it on the map never spawns.
inline constexpr int lastHeadRow = 139;

struct CellPos {
    int column = 0;
    int row = 0;

    bool isOnMap() const { return column >= 0 && column < mapColumns && row >= 0 && row < mapRows; }
    auto operator<=>(const CellPos&) const = default;
};

} // namespace raptor
