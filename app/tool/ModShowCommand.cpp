#include "app/tool/Commands.h"
#include "core/exchange/mods/ModFile.h"
#include "core/exchange/mods/ModSummary.h"
#include "core/files/Files.h"

namespace raptor::tool {

ExitCode ModShowCommand::run(Console& console) const {
    console.printLines(summariseMod(loadMod(toQString(file))));
    return ExitCode::Success;
}

} // namespace raptor::tool
