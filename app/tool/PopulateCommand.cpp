#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/base/Plural.h"
#include "core/encounters/Populate.h"
#include "core/project/Edits.h"
#include "core/sim/Trace.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace raptor::tool {
namespace {

/// The top row and the bottom row, which may come in either order.
std::pair<int, int> parseRowRange(const std::string& text) {
    const auto match = QRegularExpression("^([0-9]{1,3})-([0-9]{1,3})$").match(QString::fromStdString(text));
    const std::pair<int, int> rows = std::minmax({match.captured(1).toInt(), match.captured(2).toInt()});
    if (!match.hasMatch() || rows.second >= mapRows) {
        throw Error("--rows", fmt::format("\"{}\" is not FIRST-LAST, with rows from 0 to {}", text, mapRows - 1));
    }
    return rows;
}

} // namespace

ExitCode PopulateCommand::run(Console& console) const {
    PopulateOptions options{.seed = static_cast<std::uint32_t>(seed)};
    if (!rows.empty()) {
        std::tie(options.topRow, options.bottomRow) = parseRowRange(rows);
    }
    if (easier || harder) {
        options.challenge = easier ? Challenge::Easier : Challenge::Harder;
    }
    const GameArgument opened(game, console);
    const std::string name = opened.mapName(map);
    options.like = opened.mapName(like);

    Project project = opened.project();
    const Population result = opened.lookUp([&] { return populate(project, name, options, {.threads = 0}).value(); });
    editLevel(project, name, [&](Level& level) { level = result.level; });
    opened.save(project, out);

    console.printLine("difficulty\tdanger\taim\tmodel");
    for (const auto& [difficulty, danger, model, aim] : result.dangers) {
        console.printLine(fmt::format("{}\t{:.0f}\t{:.0f}\t{:.0f}", difficultyWord(difficulty), danger, aim, model));
    }
    console.note(result.added.empty() ? name + ": nothing was added: the rows have no room, or are dangerous enough"
                                      : fmt::format("{}: added {}", name, counted(result.added.size(), "actor")));
    return ExitCode::Success;
}

} // namespace raptor::tool
