#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/exchange/mods/ModFile.h"
#include "core/exchange/mods/ModSummary.h"
#include "core/files/Files.h"
#include "core/mod/ModApply.h"
#include "core/mod/ModDraft.h"
#include "core/store/Backups.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <algorithm>

namespace raptor::tool {
namespace {

/// Each change that is not among `fitting`, with the reason. Names count only if there is nothing else.
std::vector<std::string> misfits(const ModDraft& draft, const std::set<int>& fitting) {
    std::vector<std::string> lines;
    for (int number = 0; const ModChange& change : draft.changes()) {
        if (!fitting.contains(number++) && (!change.isLabel || fitting.empty())) {
            const std::string_view needsMisfit = "it needs a change that a .rapmod cannot hold";
            lines.push_back(
                fmt::format("{}: {}", change.text, change.limitation.empty() ? needsMisfit : change.limitation));
        }
    }
    return lines;
}

/// The changes that go into a `.rapmod`. Leaving out more than names takes the user's word.
std::set<int> chooseForRapmod(const ModDraft& draft, bool mayLeaveOut, Console& console) {
    std::set<int> fitting = draft.fittingRapmod();
    const std::vector<std::string> rest = misfits(draft, fitting);
    if (rest.empty() || (mayLeaveOut && !fitting.empty())) {
        console.note(rest, "left out");
        if (std::ranges::any_of(draft.changes(), &ModChange::isLabel)) {
            console.note(fmt::format("left out: names and notes, which only a .{} can hold", extendedModSuffix));
        }
        return fitting;
    }
    console.printLines(rest);
    throw Error(fmt::format("{}; name the file .{} for the extended form{}", firstOf(rest), extendedModSuffix,
                            fitting.empty() ? "" : ", or add --partial to make it without"));
}

} // namespace

ExitCode DiffCommand::run(Console& console) const {
    const Project before = wholeGame(base, console);
    const std::vector<std::string> lines = describeDifferences(before, wholeGame(edited, console));
    console.printLines(lines);
    return lines.empty() ? ExitCode::Success : ExitCode::Found;
}

ExitCode ModMakeCommand::run(Console& console) const {
    const QString path = toQString(file);
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "glb") {
        throw fileError(path, "this names an archive; the last argument is the mod to write, such as my.rapmod");
    }
    const bool isExtended = suffix == toQString(extendedModSuffix);
    const Project before = wholeGame(base, console);
    const Project after = wholeGame(edited, console);
    const ModDraft draft = withinFile(toQString(edited), [&] { return ModDraft(before, after, modFileFormat); });
    if (draft.changes().empty()) {
        throw fileError(toQString(edited), fmt::format("it does not differ from {}, so there is no mod to make",
                                                       displayPath(toQString(base))));
    }

    const std::set<int> chosen =
        isExtended ? draft.all() : withinFile(path, [&] { return chooseForRapmod(draft, partial, console); });
    Mod mod = withinFile(path, [&] { return draft.make(chosen, {title, author, description}); });
    if (mod.isExtended && !isExtended) {
        throw fileError(path, fmt::format("the browser editor could not read these changes together; name the file .{} "
                                          "for the extended form",
                                          extendedModSuffix));
    }
    mod.isExtended = isExtended;
    saveMod(path, mod);

    for (const int number : chosen) {
        const ModChange& change = draft.changes()[number];
        console.printLine(change.text);
        if (!change.gameData.empty()) {
            console.note(fmt::format("{}: this passes on the game's own data: {}", change.text, change.gameData));
        }
    }
    return ExitCode::Success;
}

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

ExitCode ModShowCommand::run(Console& console) const {
    console.printLines(summariseMod(loadMod(toQString(file))));
    return ExitCode::Success;
}

} // namespace raptor::tool
