#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/exchange/mods/ModSummary.h"

namespace raptor::tool {

ExitCode DiffCommand::run(Console& console) const {
    const Project before = wholeGame(base, console);
    const std::vector<std::string> lines = describeDifferences(before, wholeGame(edited, console));
    console.printLines(lines);
    return lines.empty() ? ExitCode::Success : ExitCode::Found;
}

} // namespace raptor::tool
