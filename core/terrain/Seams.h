#pragma once

#include "core/edit/TilePattern.h"
#include "core/terrain/TerrainModel.h"

namespace raptor {

/// An edge between two cells whose tiles do not fit.
struct Seam {
    enum class Edge : std::uint8_t { Right, Bottom };

    CellPos cell;
    Edge edge = Edge::Right;

    /// The cell on the other side.
    CellPos neighbour() const { return cell + (edge == Edge::Right ? CellOffset{1, 0} : CellOffset{0, 1}); }
    auto operator<=>(const Seam&) const = default;
};

/// Row by row. Quick enough to call after every edit.
std::vector<Seam> findSeams(const TerrainModel& model, CurrentLevel current);

// Both return the cells to change as a pattern the size of the map: `paintPattern(level, result, {0, 0})`. They change
// few cells, and the pattern is empty if nothing would leave fewer seams.

/// Changes cells at the seam, or up to two away from it.
TilePattern mendSeam(const TerrainModel& model, CurrentLevel current, Seam seam);
/// Mends the seams that touch `area`, and changes nothing outside it.
TilePattern mendSeams(const TerrainModel& model, CurrentLevel current, const CellSet& area);

} // namespace raptor
