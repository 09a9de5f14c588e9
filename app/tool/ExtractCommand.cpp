#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/exchange/Extract.h"

#include <fmt/format.h>

namespace raptor::tool {

ExitCode ExtractCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();
    const Extraction extraction = extractAll(opened.project(), toQString(out));
    console.note(extraction.notes);
    console.printLine(fmt::format("files: {}", extraction.files.size()));
    return ExitCode::Success;
}

} // namespace raptor::tool
