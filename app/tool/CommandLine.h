#pragma once

#include "app/tool/Commands.h"

namespace raptor::tool {

/// Runs the command that the UTF-8 arguments name; the program's own name is not among them. Bad usage throws an Error.
ExitCode runCommandLine(std::vector<std::string> arguments, Console& console);

} // namespace raptor::tool
