#include "core/base/Plural.h"
#include "core/check/Fixes.h"
#include "core/check/Phrases.h"
#include "core/edit/SpawnOrder.h"

#include <fmt/format.h>

#include <numeric>

namespace raptor::check {
namespace {

int reachableRow(int row) {
    return std::clamp(row, topHeadRow, lastHeadRow);
}

void mendSpawnOrder(Level& level) {
    for (SpawnGroup& group : level.groups) {
        if (const std::int64_t shift = std::int64_t{reachableRow(group.headRow())} - group.headRow(); shift != 0) {
            for (Actor& actor : group.actors) {
                actor.row = toCoordinate(actor.row + shift);
            }
        }
    }
    restoreSpawnOrder(level);
}

} // namespace

void checkSpawnOrder(const std::string& map, const Level& level, Findings& findings) {
    const bool allReachable = std::ranges::all_of(
        level.groups, [](const SpawnGroup& group) { return group.headRow() == reachableRow(group.headRow()); });
    const Fix fix = levelFix(allReachable ? "Sort the spawn groups" : "Move the groups into reach and sort them", map,
                             mendSpawnOrder);
    const int total = level.actorCount();
    int head = 0;
    int previousRow = lastHeadRow;
    for (const SpawnGroup& group : level.groups) {
        const int row = group.headRow();
        const bool isReachable = row == reachableRow(row);
        if (!isReachable || row > previousRow) {
            std::vector<int> members(group.actors.size());
            std::iota(members.begin(), members.end(), head);
            Problem problem = problemOfActors("spawn-stall", Severity::Error, std::move(members), group.head());
            problem.message = fmt::format(
                "the level never ends, and {} will never appear: the group on row {} {}",
                counted(total - head, "actor"), row,
                isReachable
                    ? fmt::format("is listed after one on row {}, when its row has gone by", previousRow)
                    : fmt::format("is outside rows {} to {}, which the scroll reaches", lastHeadRow, topHeadRow));
            problem.fix = fix;
            findings.push_back({std::move(problem), head});
        }
        previousRow = isReachable ? row : previousRow;
        head += countOf(group.actors);
    }
}

} // namespace raptor::check
