#include "core/playtest/TestErrors.h"

#include "core/check/DescriptionCheck.h"
#include "core/project/Campaign.h"
#include "core/project/Edits.h"
#include "core/store/OtherFiles.h"

#include <algorithm>

namespace raptor {
namespace {

Target targetOf(const LaunchProfile& profile) {
    if (profile.runsDos()) {
        return Target::Dos;
    }
    return profile.launcher == Launcher::Port ? Target::Port : Target::Both;
}

std::vector<Problem> problemsOfTestedLevel(Project project, const PlayTest& test, Target target) {
    const std::string map = mapName(test.map);
    const int firstRow = firstRowOf(requireLevel(project, map), test);
    // The groups that are left out stay in their places with closed gates, so that rows and actors keep their numbers.
    editLevel(project, map, [&](Level& level) {
        level = levelWithGatesOf(level, test);
        for (SpawnGroup& group : level.groups) {
            if (firstRow < lastHeadRow && group.headRow() > firstRow) {
                std::ranges::for_each(group.actors, [](Actor& actor) { actor.gate = closedGate; });
            }
        }
    });
    std::vector<Problem> problems = checkLevel(project, map, target);
    const Difficulty flown = test.isWatching ? Difficulty::Elite : test.difficulty;
    std::erase_if(problems, [&](const Problem& problem) {
        return !problem.difficulties.empty() && std::ranges::count(problem.difficulties, flown) == 0;
    });
    return problems;
}

} // namespace

std::vector<Problem> errorsInTest(const Project& project, const PlayTest& test, const LaunchProfile& profile,
                                  const QString& folder) {
    const Target target = targetOf(profile);
    std::vector<Problem> errors = problemsOfTestedLevel(project, test, target);
    for (Problem& problem : checkOutsideLevels(project)) {
        if (problem.item == songOf(test.map) || mapsWithSong(project, problem.item).empty()) {
            errors.push_back(std::move(problem));
        }
    }
    if (const std::optional<Bytes> file = readDescriptionFile(folder); file && target == Target::Dos) {
        if (std::optional<Problem> problem = checkDescription(project, *file, target)) {
            errors.insert(errors.begin(), std::move(*problem));
        }
    }
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    return errors;
}

} // namespace raptor
