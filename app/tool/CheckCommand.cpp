#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "app/tool/ProblemReport.h"
#include "core/check/DescriptionCheck.h"
#include "core/store/ArchiveCheck.h"
#include "core/store/OtherFiles.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::tool {
namespace {

Target parseTarget(const std::string& word) {
    const auto found = std::ranges::find(targetWords, toUpperAscii(word), toUpperAscii);
    if (found == targetWords.end()) {
        throw Error("--target", fmt::format("\"{}\" is not both, dos or port", word));
    }
    return static_cast<Target>(found - targetWords.begin());
}

} // namespace

ExitCode CheckCommand::run(Console& console) const {
    const Target engines = parseTarget(target);
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();
    std::vector<std::string> names;
    for (const std::string& reference : maps) {
        if (std::string name = opened.mapName(reference); std::ranges::find(names, name) == names.end()) {
            names.push_back(std::move(name));
        }
    }

    Project project = opened.project();
    ProblemReport report;
    const std::optional<Bytes> file = names.empty() ? readDescriptionFile(opened.game().folder) : std::nullopt;
    const std::optional<Problem> description = file ? checkDescription(project, *file, engines) : std::nullopt;
    if (fix) {
        report.fixed = fixAll(project, engines, names);
    }
    if (names.empty()) {
        report.problems = checkArchives(opened.game());
        std::ranges::move(checkGame(project, engines), std::back_inserter(report.problems));
    }
    if (description) {
        if (fix && description->fix) {
            description->fix->apply(project);
        }
        (fix ? report.fixed : report.problems).push_back(*description);
    }
    for (const std::string& name : names) {
        std::ranges::move(checkLevel(project, name, engines), std::back_inserter(report.problems));
    }
    if (fix) {
        opened.save(project, out);
    }

    if (json) {
        report.printJson(console);
    } else {
        report.printText(console, notes);
    }
    return hasErrors(report.problems) ? ExitCode::Found : ExitCode::Success;
}

} // namespace raptor::tool
