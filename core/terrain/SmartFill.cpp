#include "core/terrain/SmartFill.h"

#include "core/terrain/solve/Areas.h"
#include "core/terrain/solve/Sketch.h"
#include "core/terrain/solve/Taste.h"

#include <algorithm>
#include <set>

namespace raptor {
namespace {

using namespace terrain;

constexpr int sweeps = 6;
constexpr int beam = 128;
constexpr int fillAttempts = 200;
constexpr int sketchStrength = 4;
/// Without it, bare ground would be cheaper than a building with its shadows and pipes.
constexpr int targetBonus = 24;
/// A level with fewer kinds of tile is still blank, and has no style of its own.
constexpr int leastVariety = 4;

int varietyOf(const Grid& level) {
    std::set<TileId> kinds;
    for (const CellPos pos : everyCell()) {
        kinds.insert(level.at(pos));
    }
    return countOf(kinds);
}

const Grid& styleFor(const LearntLevels& levels, const Grid& level, std::string_view map, std::string_view styleMap) {
    if (const Grid* chosen = levels.find(styleMap); chosen && chosen != levels.find(map)) {
        return *chosen;
    }
    if (varietyOf(level) >= leastVariety) {
        return level;
    }
    // For a blank level, the learnt level that has the most of its ground.
    const auto kinship = [&](const Grid& other) {
        const auto isSame = [&](CellPos pos) { return other.at(pos) == level.at(pos); };
        return varietyOf(other) < leastVariety ? -1 : std::ranges::count_if(everyCell(), isSame);
    };
    return levels.grids.empty() ? level : *std::ranges::max_element(levels.grids, {}, kinship);
}

Wish wishFor(const Taste& taste, CellPos pos, const SketchedCell& sketched) {
    Wish wish = taste.resembling(pos, sketched.look, sketchStrength);
    if (sketched.target != noTile) {
        addTo(wish[taste.choices().choiceOf(sketched.target)], -targetBonus);
    }
    return wish;
}

Thoroughness effortWithin(const FillOptions& options, int firstPercent, int lastPercent) {
    return {sweeps, beam, [&options, firstPercent, lastPercent](double done) {
                return !options.progress ||
                       options.progress(firstPercent + static_cast<int>(done * (lastPercent - firstPercent)));
            }};
}

} // namespace

std::optional<FillResult> smartFill(const TerrainModel& model, CurrentLevel current, const CellSet& area,
                                    const FillOptions& options) {
    const Knowledge& knowledge = model.knowledge();
    if (knowledge.tiles.size() == 0) {
        return FillResult{TilePattern::blank(mapColumns, mapRows)};
    }
    Grid grid = knowledge.tiles.gridOf(current.level);
    const Grid& style = styleFor(knowledge.levels, grid, current.map, options.styleMap);
    const Sketch sketch = sketchTerrain(knowledge.tiles, grid, area, style, options.seed);
    const Taste taste(knowledge, style, knowledge.tiles.banksOf(grid), options.seed);
    Wishes wishes;
    for (const CellPos pos : area.cells()) {
        const auto found = sketch.find(pos);
        wishes[pos] = found == sketch.end() ? taste.usual(pos) : wishFor(taste, pos, found->second);
    }
    if (!solve(taste.choices(), wishes, area, effortWithin(options, 0, 70), grid) ||
        !repair(taste.choices(), wishes, area, fillAttempts, effortWithin(options, 70, 100), grid) ||
        (options.progress && !options.progress(100))) {
        return std::nullopt;
    }
    return FillResult{patternOf(knowledge.tiles, grid, area), countOf(seamsTouching(knowledge.fit, grid, area))};
}

} // namespace raptor
