#include "core/check/Problem.h"

namespace raptor {

std::string_view severityName(Severity severity) {
    constexpr std::array<std::string_view, 4> names{"error", "warning", "note", "note"};
    return names[static_cast<std::size_t>(severity)];
}

FlightOptions flightOptionsOf(const Problem& problem) {
    return {problem.difficulties.empty() ? Difficulty::Elite : problem.difficulties.back(), problem.needsSecrets,
            problem.onlyEngine.value_or(Engine::Port)};
}

bool hasErrors(std::span<const Problem> problems) {
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

} // namespace raptor
