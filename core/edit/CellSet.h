#pragma once

#include "core/format/Level.h"

#include <bitset>

namespace raptor {

/// A distance on the map. Positive is to the right and down, which is earlier in play.
struct CellOffset {
    int columns = 0;
    int rows = 0;

    auto operator<=>(const CellOffset&) const = default;
};

inline CellPos operator+(CellPos pos, CellOffset offset) {
    return {pos.column + offset.columns, pos.row + offset.rows};
}

inline CellOffset operator-(CellPos to, CellPos from) {
    return {to.column - from.column, to.row - from.row};
}

/// The nearest cell of the map.
CellPos clampToMap(CellPos pos);

struct CellRect {
    int column = 0;
    int row = 0;
    int width = 0;
    int height = 0;

    /// The rectangle with these opposite corners, both included.
    static CellRect spanning(CellPos a, CellPos b);

    bool isEmpty() const { return width <= 0 || height <= 0; }
    CellPos topLeft() const { return {column, row}; }
    CellPos bottomRight() const { return {column + width - 1, row + height - 1}; }
    bool contains(CellPos pos) const;
    /// The smallest rectangle that also holds `pos`.
    CellRect including(CellPos pos) const;
    bool operator==(const CellRect&) const = default;
};

/// Any part of a map. Places off the map are never in it, and adding one does nothing.
class CellSet {
public:
    static CellSet all();
    static CellSet of(CellRect rect);
    static CellSet of(std::span<const CellPos> cells);

    bool contains(CellPos pos) const { return pos.isOnMap() && bits_[indexOf(pos)]; }
    bool isEmpty() const { return bits_.none(); }
    int count() const { return static_cast<int>(bits_.count()); }
    CellRect bounds() const;
    /// Row by row from the top.
    std::vector<CellPos> cells() const;
    /// What leaves the map is dropped.
    CellSet translated(CellOffset offset) const;

    void insert(CellPos pos);
    void erase(CellPos pos);

    CellSet& operator|=(const CellSet& other);
    CellSet& operator&=(const CellSet& other);
    CellSet& operator-=(const CellSet& other);
    friend CellSet operator|(CellSet left, const CellSet& right) { return left |= right; }
    friend CellSet operator&(CellSet left, const CellSet& right) { return left &= right; }
    friend CellSet operator-(CellSet left, const CellSet& right) { return left -= right; }
    bool operator==(const CellSet&) const = default;

private:
    static std::size_t indexOf(CellPos pos) { return static_cast<std::size_t>(pos.row) * mapColumns + pos.column; }

    std::bitset<std::size_t{mapColumns} * mapRows> bits_;
};

} // namespace raptor
