#pragma once

#include "core/edit/CellSet.h"

#include <functional>

namespace raptor {

enum class ShapeFill : std::uint8_t { Filled, Outline };

/// Every cell from `from` to `to` in order, each touching the one before. The ends may lie off the map, and so may
/// the result, because a brush that is centred there can still reach the map.
std::vector<CellPos> lineCells(CellPos from, CellPos to);
/// `a` and `b` are opposite corners of the shape's box, and may lie off the map.
CellSet rectangleCells(CellPos a, CellPos b, ShapeFill fill = ShapeFill::Filled);
CellSet ellipseCells(CellPos a, CellPos b, ShapeFill fill = ShapeFill::Filled);

/// The cells with the tile of `start` that join it side by side. Empty if `start` is off the map.
CellSet floodCells(const Level& level, CellPos start);
CellSet cellsWithTile(const Level& level, Cell tile);
/// `area` must not be empty.
Cell commonestTile(const Level& level, const CellSet& area);

/// The tile that is left where tiles are cut or moved away: the commonest plain ground in the rows around them.
Cell backgroundAround(const Level& level, const CellSet& area, const std::function<bool(Cell)>& isPlain);

} // namespace raptor
