#pragma once

#include "core/edit/TilePattern.h"
#include "core/terrain/TerrainModel.h"

#include <functional>

namespace raptor {

struct FillOptions {
    /// The map whose style to follow. Empty or unknown for that of the level which is filled.
    std::string styleMap;
    /// The same seed gives the same fill; "try another" is the next seed.
    std::uint32_t seed = 0;
    /// Called now and then, on the caller's thread, with 0..100. Returning false cancels.
    std::function<bool(int percent)> progress;
};

struct FillResult {
    /// The size of the map: `paintPattern(level, tiles, {0, 0})`. Empty if the game has no tiles.
    TilePattern tiles;
    /// The edges in and around the area that still do not fit.
    int seams = 0;
};

/// New terrain for `area` that joins its surroundings, or the best that was found. Nothing if it was cancelled.
/// A whole level takes a second or more, so call it off the window's thread.
std::optional<FillResult> smartFill(const TerrainModel& model, CurrentLevel current, const CellSet& area,
                                    const FillOptions& options = {});

} // namespace raptor
