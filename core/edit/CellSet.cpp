#include "core/edit/CellSet.h"

#include <algorithm>

namespace raptor {

CellPos clampToMap(CellPos pos) {
    return {std::clamp(pos.column, 0, mapColumns - 1), std::clamp(pos.row, 0, mapRows - 1)};
}

CellRect CellRect::spanning(CellPos a, CellPos b) {
    return {std::min(a.column, b.column), std::min(a.row, b.row), std::abs(a.column - b.column) + 1,
            std::abs(a.row - b.row) + 1};
}

bool CellRect::contains(CellPos pos) const {
    return pos.column >= column && pos.column < column + width && pos.row >= row && pos.row < row + height;
}

CellRect CellRect::including(CellPos pos) const {
    if (isEmpty()) {
        return spanning(pos, pos);
    }
    const CellPos last = bottomRight();
    return spanning({std::min(column, pos.column), std::min(row, pos.row)},
                    {std::max(last.column, pos.column), std::max(last.row, pos.row)});
}

CellSet CellSet::all() {
    CellSet set;
    set.bits_.set();
    return set;
}

CellSet CellSet::of(CellRect rect) {
    CellSet set;
    for (int row = std::max(rect.row, 0); row < std::min(rect.row + rect.height, mapRows); ++row) {
        for (int column = std::max(rect.column, 0); column < std::min(rect.column + rect.width, mapColumns); ++column) {
            set.insert({column, row});
        }
    }
    return set;
}

CellSet CellSet::of(std::span<const CellPos> cells) {
    CellSet set;
    for (const CellPos pos : cells) {
        set.insert(pos);
    }
    return set;
}

CellRect CellSet::bounds() const {
    CellRect rect;
    for (const CellPos pos : cells()) {
        rect = rect.including(pos);
    }
    return rect;
}

std::vector<CellPos> CellSet::cells() const {
    std::vector<CellPos> list;
    list.reserve(bits_.count());
    for (int index = 0; index < countOf(bits_); ++index) {
        if (bits_[index]) {
            list.push_back({index % mapColumns, index / mapColumns});
        }
    }
    return list;
}

CellSet CellSet::translated(CellOffset offset) const {
    CellSet moved;
    for (const CellPos pos : cells()) {
        moved.insert(pos + offset);
    }
    return moved;
}

void CellSet::insert(CellPos pos) {
    if (pos.isOnMap()) {
        bits_.set(indexOf(pos));
    }
}

void CellSet::erase(CellPos pos) {
    if (pos.isOnMap()) {
        bits_.reset(indexOf(pos));
    }
}

CellSet& CellSet::operator|=(const CellSet& other) {
    bits_ |= other.bits_;
    return *this;
}

CellSet& CellSet::operator&=(const CellSet& other) {
    bits_ &= other.bits_;
    return *this;
}

CellSet& CellSet::operator-=(const CellSet& other) {
    bits_ &= ~other.bits_;
    return *this;
}

} // namespace raptor
