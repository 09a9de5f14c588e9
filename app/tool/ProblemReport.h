#pragma once

#include "app/tool/Console.h"
#include "core/check/Problem.h"

namespace raptor::tool {

struct ProblemReport {
    std::vector<Problem> problems;
    /// Those whose fixes were applied.
    std::vector<Problem> fixed;

    /// A line a problem, as compilers write them, then the totals.
    void printText(Console& console, bool withNotes) const;
    void printJson(Console& console) const;
};

} // namespace raptor::tool
