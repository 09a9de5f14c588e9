#include "core/merge/UnsavedMerge.h"

#include "core/merge/IdKeeper.h"

#include <set>

namespace raptor {
namespace {

MergeTerms termsFor(Side winner) {
    return {"on the disk", "in your work", "Your", [winner](const std::string&) { return winner == Side::Ours; }};
}

} // namespace

MergeResult mergeProjects(const Project& base, const Project& ours, const Project& theirs, Side winner) {
    MergeResult result = mergeGames(base, theirs, ours, termsFor(winner));
    IdKeeper().restore(ours, result.project);
    return result;
}

std::vector<Project> rebaseHistory(std::span<const Project> snapshots, const Project& base, const Project& ours,
                                   const Project& theirs, Side winner) {
    MergeTerms terms = termsFor(winner);
    // Other snapshots have painted only some of the same cells.
    terms.joinsCells = false;
    std::set<std::string> won;
    if (winner == Side::Ours) {
        for (const MergeConflict& conflict : mergeGames(base, theirs, ours, terms).conflicts) {
            won.insert(conflict.id);
        }
    }
    terms.guestWins = [&](const std::string& id) { return won.contains(id); };
    IdKeeper ids(snapshots);
    std::vector<Project> rebased;
    for (std::size_t step = 0; step < snapshots.size(); ++step) {
        Project& merged = rebased.emplace_back(mergeGames(base, theirs, snapshots[step], terms).project);
        ids.restore(snapshots[step], merged);
        for (int number = 0; step > 0 && number < archiveCount; ++number) {
            if (snapshots[step].archive(number) == snapshots[step - 1].archive(number) &&
                merged.hasSameArchive(number, rebased[step - 1])) {
                merged.adoptArchive(number, rebased[step - 1]);
            }
        }
    }
    return rebased;
}

} // namespace raptor
