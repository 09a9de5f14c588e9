#pragma once

#include "core/edit/TilePattern.h"
#include "core/terrain/solve/Taste.h"

#include <optional>

namespace raptor::terrain {

/// Puts tiles on a level and blends them in. Each result is a pattern the size of the map.
class Painter {
public:
    /// `paint` is not empty, and has no `noTile`.
    Painter(const Knowledge& knowledge, const Level& level, std::span<const TileId> paint);

    TilePattern cover(const CellSet& stroke, std::span<const TileId> tiles) const;
    TilePattern drawLine(const CellSet& stroke, TileId sample) const;
    /// `tiles` has a tile for each cell of `area`.
    TilePattern place(const CellSet& area, const Grid& tiles) const;

private:
    /// Solves the stroke together with its surroundings, which change only as far as they must.
    TilePattern blend(const CellSet& stroke, Wishes wishes, std::optional<Tint> paint, bool mayBuild) const;
    /// The buildings that `stroke` does not cover whole.
    CellSet sparedBy(const CellSet& stroke) const;

    const Knowledge& knowledge_;
    Grid before_;
    Taste taste_;
    CellSet buildings_;
};

} // namespace raptor::terrain
