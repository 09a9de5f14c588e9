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
    struct Job {
        /// The level, with the tiles of `fixed` that have no wish.
        Grid after;
        /// For the cells that are painted.
        Wishes wishes;
        /// Cells that count as painted in any case.
        CellSet fixed;
        /// Cells that no transition may take.
        CellSet spared;
        /// The colour that spills into the transitions.
        std::optional<Tint> paint;
        /// The material that is painted, which should not spread beyond the stroke.
        const Plain* material = nullptr;
        /// A material that needs no transition, so that only shadows may fall on it.
        const Plain* home = nullptr;
        bool mayBuild = false;
    };

    /// Solves the wishes together with their surroundings, which change only as far as they must.
    TilePattern blend(Job job) const;
    /// The targets that stay. A building goes only if the stroke engulfs it, or covers it and nothing else.
    CellSet sparedBy(const CellSet& stroke) const;
    CellSet withCompanions(const CellSet& targets) const;
    void barOrnaments(Wish& wish, CellPos pos, bool mayShade) const;

    const Knowledge& knowledge_;
    Grid before_;
    Taste taste_;
    CellSet targets_;
    CellSet companions_;
    /// The tiles that are no transition, though they soften a seam: ruins, rocks, stray shadows.
    std::vector<TileId> ornaments_;
};

} // namespace raptor::terrain
