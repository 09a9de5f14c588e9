#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/base/Plural.h"
#include "core/exchange/release/PlayerRelease.h"
#include "core/files/Files.h"
#include "core/store/Backups.h"

#include <QDir>

#include <fmt/format.h>

namespace raptor::tool {

ExitCode ModPatchCommand::run(Console& console) const {
    const GameArgument before(base, console);
    before.game().requireUndamaged();
    const Project after = wholeGame(edited, console);
    const PlayerRelease release = withinFile(toQString(edited), [&] {
        return makePlayerRelease(before.project(), after, {title, author, description, version});
    });
    console.note(writePlayerRelease(release, toQString(out)));
    console.markDone();
    if (const std::vector<Backup> backups = listBackups(before.game().folder); !backups.empty()) {
        console.note(fmt::format("{}: this base has been edited; players are likelier to have the game as it is in {}",
                                 displayPath(toQString(base)), displayPath(backups.back().folder)));
    }
    for (const ReleaseFile& file : release.files) {
        console.printLine(fmt::format("{}: {}", displayPath(QDir(toQString(out)).filePath(toQString(file.name))),
                                      counted(file.data.size(), "byte")));
    }
    return ExitCode::Success;
}

} // namespace raptor::tool
