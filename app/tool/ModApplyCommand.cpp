#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/exchange/mods/ModFile.h"
#include "core/exchange/mods/ModSummary.h"
#include "core/mod/ModApply.h"
#include "core/store/Backups.h"

#include <fmt/format.h>

namespace raptor::tool {

ExitCode ModApplyCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();
    const Project originals = loadOriginals(opened.game());
    Project project = opened.project();
    std::vector<std::string> conflicts;
    for (const std::string& file : files) {
        const QString path = toQString(file);
        const Mod mod = loadMod(path);
        MergeResult result = withinFile(path, [&] { return applyMod(originals, project, mod); });
        for (const MergeConflict& conflict : result.conflicts) {
            conflicts.push_back(fmt::format("{}: conflict: {}", displayPath(path), conflict.text));
        }
        console.note(result.notes, displayPath(path));
        project = std::move(result.project);
    }
    if (!conflicts.empty()) {
        console.printLines(conflicts);
        throw Error(firstOf(conflicts) + "; nothing was applied");
    }

    const std::vector<std::string> changes = describeDifferences(opened.project(), project);
    opened.saveCarefully(project, out);
    console.printLines(changes);
    if (changes.empty()) {
        console.note("the game had all of these changes already");
    }
    return ExitCode::Success;
}

} // namespace raptor::tool
