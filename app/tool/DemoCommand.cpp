#include "app/tool/Commands.h"
#include "core/demo/DemoGame.h"
#include "core/store/Save.h"

namespace raptor::tool {

ExitCode DemoCommand::run(Console& /*console*/) const {
    std::ignore = saveGameAs({}, makeDemoGame(), toQString(folder));
    return ExitCode::Success;
}

} // namespace raptor::tool
