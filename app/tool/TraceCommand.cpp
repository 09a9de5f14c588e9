#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/sim/Trace.h"

#include <QDir>

namespace raptor::tool {

ExitCode TraceCommand::run(Console& console) const {
    const DifficultyChoice choice = within("--difficulty", [&] { return parseDifficulty(difficulty); });
    TraceOptions options{.difficulty = choice.difficulty,
                         .secrets = choice.secrets,
                         .engine = within("--engine", [&] { return parseEngine(engine); }),
                         .mines = within("--mines", [&] { return parseTraceMines(mines); })};
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();
    options.folder = displayPath(QDir(opened.game().folder).dirName());
    console.out() << traceFlight(opened.project(), opened.mapName(map), options);
    return ExitCode::Success;
}

} // namespace raptor::tool
