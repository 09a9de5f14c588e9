#include "core/edit/Shapes.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace raptor {
namespace {

constexpr std::array<CellOffset, 4> fourSides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// Asks `isInside` about places off the map too, so that the map's edge does not become part of an outline.
template <typename Predicate>
CellSet shapeCells(CellRect box, ShapeFill fill, Predicate isInside) {
    CellSet shape;
    for (const CellPos pos : CellSet::of(box).cells()) {
        const auto isOpen = [&](CellOffset side) { return !isInside(pos + side); };
        if (isInside(pos) && (fill == ShapeFill::Filled || std::ranges::any_of(fourSides, isOpen))) {
            shape.insert(pos);
        }
    }
    return shape;
}

} // namespace

std::vector<CellPos> lineCells(CellPos from, CellPos to) {
    const CellOffset distance = to - from;
    const int steps = std::max(std::abs(distance.columns), std::abs(distance.rows));
    std::vector<CellPos> line{from};
    for (int step = 1; step <= steps; ++step) {
        const auto part = [&](int whole) { return static_cast<int>(std::lround(1.0 * whole * step / steps)); };
        line.push_back(from + CellOffset{part(distance.columns), part(distance.rows)});
    }
    return line;
}

CellSet rectangleCells(CellPos a, CellPos b, ShapeFill fill) {
    const CellRect box = CellRect::spanning(a, b);
    return shapeCells(box, fill, [&](CellPos pos) { return box.contains(pos); });
}

CellSet ellipseCells(CellPos a, CellPos b, ShapeFill fill) {
    const CellRect box = CellRect::spanning(a, b);
    return shapeCells(box, fill, [&](CellPos pos) {
        // In half cells from the centre.
        const int x = std::abs(2 * (pos.column - box.column) + 1 - box.width);
        const int y = std::abs(2 * (pos.row - box.row) + 1 - box.height);
        // The axes always count, so that a slim ellipse fills its box. The radii are a little short, or a 3×3 one
        // would be a square.
        const bool isOnAxis = x <= 1 || y <= 1;
        return box.contains(pos) && (isOnAxis || std::hypot(x / (box.width - 0.25), y / (box.height - 0.25)) <= 1);
    });
}

CellSet floodCells(const Level& level, CellPos start) {
    CellSet region;
    std::vector<CellPos> pending{start};
    while (!pending.empty()) {
        const CellPos pos = pending.back();
        pending.pop_back();
        if (pos.isOnMap() && !region.contains(pos) && level.at(pos) == level.at(start)) {
            region.insert(pos);
            for (const CellOffset side : fourSides) {
                pending.push_back(pos + side);
            }
        }
    }
    return region;
}

Cell commonestTile(const Level& level, const CellSet& area) {
    std::map<Cell, int> counts;
    for (const CellPos pos : area.cells()) {
        ++counts[level.at(pos)];
    }
    return std::ranges::max_element(counts, {}, &std::pair<const Cell, int>::second)->first;
}

CellSet cellsWithTile(const Level& level, Cell tile) {
    CellSet matches;
    for (const CellPos pos : CellSet::all().cells()) {
        if (level.at(pos) == tile) {
            matches.insert(pos);
        }
    }
    return matches;
}

Cell backgroundAround(const Level& level, const CellSet& area, const std::function<bool(Cell)>& isPlain) {
    constexpr int reach = 3;
    const CellRect bounds = area.bounds();
    const CellSet around = CellSet::of(CellRect{0, bounds.row - reach, mapColumns, bounds.height + 2 * reach}) - area;
    for (const CellSet& cells : {around, CellSet::all()}) {
        CellSet plain;
        for (const CellPos pos : cells.cells()) {
            if (isPlain(level.at(pos))) {
                plain.insert(pos);
            }
        }
        if (!plain.isEmpty()) {
            return commonestTile(level, plain);
        }
    }
    return commonestTile(level, around.isEmpty() ? CellSet::all() : around);
}

} // namespace raptor
