#include "app/tool/Commands.h"
#include "core/io/mod/ModFile.h"
#include "core/io/mod/ModSummary.h"
#include "core/io/storage/Files.h"

namespace raptor::tool {

ExitCode ModShowCommand::run(Console& console) const {
    console.printLines(summariseMod(loadMod(toQString(file))));
    return ExitCode::Success;
}

} // namespace raptor::tool
