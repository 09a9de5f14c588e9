#include "core/check/Problem.h"

namespace raptor {

std::string_view severityName(Severity severity) {
    constexpr std::array<std::string_view, 3> names{"error", "warning", "note"};
    return names[static_cast<std::size_t>(severity)];
}

bool hasErrors(std::span<const Problem> problems) {
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

} // namespace raptor
