#include "core/check/Checker.h"

#include <set>

namespace raptor {

std::vector<Problem> fixAll(Project& project, Target target, std::span<const std::string> maps) {
    Checker checker;
    const auto currentProblems = [&] {
        std::vector<Problem> problems = maps.empty() ? checker.check(project, target).value() : std::vector<Problem>();
        for (const std::string& map : maps) {
            std::ranges::move(checkLevel(project, map, target), std::back_inserter(problems));
        }
        return problems;
    };

    // One fix can uncover another problem, as when a damaged map loads again. No real chain is this long.
    constexpr int mostRounds = 8;
    std::vector<Problem> fixed;
    for (int round = 0; round < mostRounds; ++round) {
        const std::size_t fixedBefore = fixed.size();
        std::set<std::tuple<std::string, std::optional<TypeRef>, std::string>> applied;
        for (Problem& problem : currentProblems()) {
            // What a design note points out may be meant.
            if (problem.fix && problem.severity != Severity::DesignNote &&
                applied.emplace(problem.item, problem.type, problem.fix->label).second) {
                const Project before = project;
                problem.fix->apply(project);
                if (project != before) {
                    fixed.push_back(std::move(problem));
                }
            }
        }
        if (fixed.size() == fixedBefore) {
            break;
        }
    }
    return fixed;
}

} // namespace raptor
