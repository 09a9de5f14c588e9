#pragma once

#include "core/edit/CellSet.h"

#include <optional>

namespace raptor {

/// A rectangle of tiles, such as a brush. An absent cell leaves the map as it is.
struct TilePattern {
    int width = 0;
    int height = 0;
    /// `width` × `height`, row by row.
    std::vector<std::optional<Cell>> cells;

    /// With every cell absent.
    static TilePattern blank(int width, int height);
    static TilePattern single(Cell tile) { return {1, 1, {tile}}; }

    std::optional<Cell>& at(int column, int row) { return cells[row * width + column]; }
    const std::optional<Cell>& at(int column, int row) const { return cells[row * width + column]; }
    /// Whether no cell is present.
    bool isEmpty() const;
    /// The cells that are present, repeats included.
    std::vector<Cell> tiles() const;
    /// The cells that it would paint with its top left corner at `topLeft`.
    CellSet footprint(CellPos topLeft) const;

    bool operator==(const TilePattern&) const = default;
};

/// The tiles of `area`, in a pattern the size of its bounds.
TilePattern copyPattern(const Level& level, const CellSet& area);
/// What falls off the map is left out.
void paintPattern(Level& level, const TilePattern& pattern, CellPos topLeft);

void fillCells(Level& level, const CellSet& area, Cell tile);
/// Repeats `pattern` in all directions, with one copy's top left corner at `origin`.
void fillWithPattern(Level& level, const CellSet& area, const TilePattern& pattern, CellPos origin);
/// A random choice from `tiles` for each cell; a tile listed twice is twice as likely. The choice depends only on the
/// seed and the cell, so a growing shape keeps the tiles that it has.
void fillWithMix(Level& level, const CellSet& area, std::span<const Cell> tiles, std::uint32_t seed);

} // namespace raptor
