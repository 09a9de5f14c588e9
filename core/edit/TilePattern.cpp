#include "core/edit/TilePattern.h"

#include <algorithm>
#include <random>

namespace raptor {
namespace {

int wrapped(int value, int size) {
    return (value % size + size) % size;
}

} // namespace

TilePattern TilePattern::blank(int width, int height) {
    if (width <= 0 || height <= 0) {
        return {};
    }
    return {width, height, std::vector<std::optional<Cell>>(static_cast<std::size_t>(width) * height)};
}

bool TilePattern::isEmpty() const {
    return std::ranges::none_of(cells, [](const std::optional<Cell>& cell) { return cell.has_value(); });
}

std::vector<Cell> TilePattern::tiles() const {
    std::vector<Cell> present;
    for (const std::optional<Cell>& cell : cells) {
        if (cell) {
            present.push_back(*cell);
        }
    }
    return present;
}

CellSet TilePattern::footprint(CellPos topLeft) const {
    CellSet covered;
    for (int index = 0; index < countOf(cells); ++index) {
        if (cells[index]) {
            covered.insert(topLeft + CellOffset{index % width, index / width});
        }
    }
    return covered;
}

TilePattern copyPattern(const Level& level, const CellSet& area) {
    const CellRect box = area.bounds();
    TilePattern pattern = TilePattern::blank(box.width, box.height);
    for (const CellPos pos : area.cells()) {
        pattern.at(pos.column - box.column, pos.row - box.row) = level.at(pos);
    }
    return pattern;
}

void paintPattern(Level& level, const TilePattern& pattern, CellPos topLeft) {
    fillWithPattern(level, pattern.footprint(topLeft), pattern, topLeft);
}

void fillCells(Level& level, const CellSet& area, Cell tile) {
    for (const CellPos pos : area.cells()) {
        level.at(pos) = tile;
    }
}

void fillWithPattern(Level& level, const CellSet& area, const TilePattern& pattern, CellPos origin) {
    if (pattern.isEmpty()) {
        return;
    }
    for (const CellPos pos : area.cells()) {
        const auto [column, row] = pos - origin;
        level.at(pos) =
            pattern.at(wrapped(column, pattern.width), wrapped(row, pattern.height)).value_or(level.at(pos));
    }
}

void fillWithMix(Level& level, const CellSet& area, std::span<const Cell> tiles, std::uint32_t seed) {
    if (tiles.empty()) {
        return;
    }
    std::mt19937 random(seed);
    // Every cell of the map draws a number, so that a cell's tile does not depend on the area.
    for (const CellPos pos : CellSet::all().cells()) {
        const Cell tile = tiles[random() % tiles.size()];
        if (area.contains(pos)) {
            level.at(pos) = tile;
        }
    }
}

} // namespace raptor
