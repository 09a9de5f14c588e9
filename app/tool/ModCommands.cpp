#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/exchange/mods/ModFile.h"
#include "core/exchange/mods/ModSummary.h"
#include "core/files/Files.h"
#include "core/mod/ModDraft.h"
#include "core/modding/ExportPlan.h"
#include "core/modding/Installing.h"
#include "core/modding/sources/SourceFolder.h"
#include "core/project/Labels.h"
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

/// A folder keeps what it says about itself, unless the command says otherwise.
ModInfo infoFor(const ModMakeCommand& command) {
    ModInfo info{command.title, command.author, command.description, command.id, command.version};
    if (command.folder && holdsSources(toQString(command.file))) {
        const ModInfo old = readSourceInfo(toQString(command.file));
        for (const auto text :
             {&ModInfo::title, &ModInfo::author, &ModInfo::description, &ModInfo::id, &ModInfo::version}) {
            info.*text = (info.*text).empty() ? old.*text : info.*text;
        }
    }
    return info;
}

/// A mod without an id is the whole difference between the games. One with an id is its author's own work.
ExportPlan planFor(const ModMakeCommand& command, const Project& base, const Game& game, const std::string& id,
                   Console& console) {
    for (const std::string& other : command.with) {
        if (!game.project.mod(other)) {
            throw fileError(game.folder, fmt::format("no installed mod has the id {}", quotedName(other)));
        }
    }
    if (id.empty() || (game.project.mods().empty() && base.mods().empty())) {
        return {base, game.project};
    }
    ExportPlan plan = withinFile(game.folder, [&] {
        return planExport(loadOriginals(game), base, game.project, id, {command.with.begin(), command.with.end()});
    });
    if (!plan.others.empty() && describeDifferences(plan.base, plan.edited).empty()) {
        console.note("the game has no changes but those of its other mods, so they go in");
        return {base, game.project};
    }
    for (const OtherMod& other : plan.others) {
        if (other.role != OtherMod::Role::Included) {
            console.note(fmt::format("left out: the changes of the mod {}", quotedName(other.mod.id)));
        }
    }
    for (const ModNeed& need : plan.needs) {
        console.note("the mod needs " + describeNeed(need));
    }
    return plan;
}

/// Whether the folder has changed, as by a pull, since the game last read or wrote its mod.
bool hasUnseenChanges(const QString& folder, const Game& game, const std::string& id) {
    try {
        if (!game.project.mod(id) || !holdsSources(folder)) {
            return false;
        }
        const Project originals = loadOriginals(game);
        const Mod mod = loadModFor(folder, originals, game.project);
        return !describeDifferences(game.project, installMod(originals, game.project, mod, {.all = true}).project)
                    .empty();
    } catch (const Error&) {
        // Writing says what is wrong with the folder.
        return false;
    }
}

/// The mod is written by now, so a game that cannot be saved is no failure.
void recordExport(const GameArgument& opened, const Project& base, const Mod& mod, Console& console) {
    try {
        Project recorded = opened.project();
        recordMod(recorded, loadOriginals(opened.game()), base, mod);
        opened.save(recorded, {});
    } catch (const Error& error) {
        console.note(fmt::format("the game does not know of this version: {}", error.what()));
    }
}

/// Without a preference, conflicts are listed and end the command.
void settle(const std::vector<std::string>& conflicts, const std::string& prefer, std::string_view verb,
            Console& console) {
    if (!prefer.empty()) {
        console.note(conflicts, "decided for " + prefer);
    } else if (!conflicts.empty()) {
        console.printLines(conflicts);
        throw Error(fmt::format("{}; nothing was {}", firstOf(conflicts), verb));
    }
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
    const bool isExtended = folder || suffix == toQString(extendedModSuffix);
    const Project before = wholeGame(base, console);
    const GameArgument opened(edited, console);
    opened.game().requireUndamaged();
    ModInfo info = infoFor(*this);
    const ExportPlan plan = planFor(*this, before, opened.game(), info.id, console);
    info.needs = plan.needs;
    const ModDraft draft = withinFile(toQString(edited), [&] {
        return ModDraft(plan.base, plan.edited, isExtended ? modFileFormat : browserModFormat);
    });
    if (draft.changes().empty()) {
        throw fileError(toQString(edited), fmt::format("it does not differ from {}, so there is no mod to make",
                                                       displayPath(toQString(base))));
    }

    const std::set<int> chosen =
        isExtended ? draft.all() : withinFile(path, [&] { return chooseForRapmod(draft, partial, console); });
    Mod mod = withinFile(path, [&] { return draft.make(chosen, info); });
    if (mod.isExtended && !isExtended) {
        throw fileError(path, fmt::format("the browser editor could not read these changes together; name the file .{} "
                                          "for the extended form",
                                          extendedModSuffix));
    }
    mod.isExtended = isExtended;
    const bool replacesUnseen = folder && hasUnseenChanges(path, opened.game(), info.id);
    folder ? writeSourceFolder(path, plan.base, mod) : saveMod(path, mod);
    console.markDone();
    if (replacesUnseen) {
        console.note(displayPath(path) +
                     ": it had changes that were never applied to this game, and no longer has them");
    }
    if (!info.id.empty()) {
        recordExport(opened, plan.base, mod, console);
    }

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
        const Mod mod = loadModFor(path, originals, project);
        if (const InstalledMod* namesake = findNamesake(project, mod.info)) {
            console.note(fmt::format("{}: it has the title of the installed mod {}, but no id, so it is added on top",
                                     displayPath(path), quotedName(namesake->id)));
        }
        MergeResult result =
            withinFile(path, [&] { return installMod(originals, project, mod, {.all = prefer == "theirs"}); });
        for (const MergeConflict& conflict : result.conflicts) {
            conflicts.push_back(fmt::format("{}: conflict: {}", displayPath(path), conflict.text));
        }
        console.note(result.notes, displayPath(path));
        project = std::move(result.project);
    }
    settle(conflicts, prefer, "applied", console);

    const std::vector<std::string> changes = describeDifferences(opened.project(), project);
    opened.saveCarefully(project, out);
    console.printLines(changes);
    if (changes.empty()) {
        console.note(conflicts.empty() ? "the game had all of these changes already" : "nothing else differs");
    }
    return ExitCode::Success;
}

ExitCode ModListCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    if (!opened.game().modsDamage.empty()) {
        throw Error(opened.game().modsDamage);
    }
    console.printLine("id\tversion\ttitle\tauthor");
    for (const InstalledMod& mod : opened.project().mods()) {
        console.printLine(fmt::format("{}\t{}\t{}\t{}", oneLine(mod.id), oneLine(mod.version), oneLine(mod.title),
                                      oneLine(mod.author)));
    }
    return ExitCode::Success;
}

ExitCode ModRemoveCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();
    MergeResult result{opened.project()};
    if (keepChanges && result.project.mod(id)) {
        result.project.forgetMod(id);
    } else {
        const Project originals = loadOriginals(opened.game());
        result = opened.lookUp([&] { return removeMod(originals, opened.project(), id, {.all = prefer == "theirs"}); });
    }
    std::vector<std::string> conflicts;
    conflicts.reserve(result.conflicts.size());
    for (const MergeConflict& conflict : result.conflicts) {
        conflicts.push_back(fmt::format("{}: conflict: {}", oneLine(id), conflict.text));
    }
    settle(conflicts, prefer, "removed", console);
    console.note(result.notes);
    opened.saveCarefully(result.project, out);
    console.printLines(describeDifferences(opened.project(), result.project));
    return ExitCode::Success;
}

ExitCode ModShowCommand::run(Console& console) const {
    const QString path = toQString(file);
    console.printLines(isSourcePath(path) ? summariseSources(path) : summariseMod(loadMod(path)));
    return ExitCode::Success;
}

} // namespace raptor::tool
