#include "core/terrain/Seams.h"

#include "core/terrain/solve/Areas.h"
#include "core/terrain/solve/Taste.h"

#include <algorithm>

namespace raptor {
namespace {

using namespace terrain;

/// How far from a seam a mend may reach.
constexpr int mendReach = 2;
constexpr int mendAttempts = 60;

/// Solves ever wider surroundings of `core`, and stops at the first that leaves its changes without a seam.
Grid mended(const Knowledge& knowledge, const Grid& before, const CellSet& core, const CellSet& allowed) {
    const Fit& fit = knowledge.fit;
    const CellSet widest = knownCells(before, grown(core, mendReach) & allowed);
    const Taste taste(knowledge, before, {}, 0);
    const bool mayBuild =
        std::ranges::any_of(knownCells(before, core).cells(), [&](CellPos pos) { return fit.isBuilt(before.at(pos)); });
    Wishes wishes;
    for (const CellPos pos : widest.cells()) {
        wishes[pos] = taste.keeping(before, pos, knowledge.tiles[before.at(pos)].look.thumbnail, mayBuild);
    }
    Grid best = before;
    std::size_t fewest = seamsTouching(fit, before, widest).size();
    for (int distance = 0; distance <= mendReach; ++distance) {
        const CellSet window = grown(core, distance) & widest;
        Grid attempt = before;
        solve(taste.choices(), wishes, window, {}, attempt);
        if (distance == mendReach) {
            repair(taste.choices(), wishes, window, mendAttempts, {}, attempt);
        }
        undoVainChanges(fit, before, window, attempt);
        if (const std::size_t left = seamsTouching(fit, attempt, widest).size(); left < fewest) {
            fewest = left;
            best = attempt;
            if (seamsTouching(fit, best, core | changedCells(before, best)).empty()) {
                break;
            }
        }
    }
    return best;
}

/// The part of `cells` that hangs together with its first cell, across gaps that a mend could span.
CellSet firstCluster(const CellSet& cells) {
    CellSet cluster;
    cluster.insert(cells.cells().front());
    for (CellSet wider; (wider = grown(cluster, mendReach) & cells) != cluster;) {
        cluster = wider;
    }
    return cluster;
}

} // namespace

std::vector<Seam> findSeams(const TerrainModel& model, CurrentLevel current) {
    const Knowledge& knowledge = model.knowledge();
    return seamsTouching(knowledge.fit, knowledge.tiles.gridOf(current.level), CellSet::all());
}

TilePattern mendSeam(const TerrainModel& model, CurrentLevel current, Seam seam) {
    const Knowledge& knowledge = model.knowledge();
    const Grid before = knowledge.tiles.gridOf(current.level);
    const Grid after =
        isSeam(knowledge.fit, before, seam) ? mended(knowledge, before, cellsOf(seam), CellSet::all()) : before;
    return patternOf(knowledge.tiles, after, changedCells(before, after));
}

TilePattern mendSeams(const TerrainModel& model, CurrentLevel current, const CellSet& area) {
    const Knowledge& knowledge = model.knowledge();
    const Grid before = knowledge.tiles.gridOf(current.level);
    CellSet pending;
    for (const Seam seam : seamsTouching(knowledge.fit, before, area)) {
        pending |= cellsOf(seam);
    }
    Grid after = before;
    while (!pending.isEmpty()) {
        const CellSet cluster = firstCluster(pending);
        after = mended(knowledge, after, cluster, area);
        pending -= cluster;
    }
    return patternOf(knowledge.tiles, after, changedCells(before, after));
}

} // namespace raptor
