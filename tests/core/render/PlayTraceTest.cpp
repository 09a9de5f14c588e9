#include "core/project/Bank.h"
#include "core/render/FlightRenderer.h"
#include "core/sim/Recordings.h"
#include "core/sim/Trace.h"
#include "tests/support/TestData.h"

#include <sstream>

namespace raptor::test {
namespace {

std::vector<std::string> linesOf(const std::string& trace) {
    std::vector<std::string> lines;
    std::istringstream stream(trace);
    for (std::string line; std::getline(stream, line);) {
        if (!line.starts_with('#')) {
            lines.push_back(line);
        }
    }
    return lines;
}

/// A row of a table of cases, with its paths below `folder`.
void expectSameTrace(const Project& game, const std::filesystem::path& folder, const std::vector<std::string>& row) {
    enum Column : std::uint8_t { Map = 1, Level, Inputs, Item, HasChecksums, Trace };
    PlayTraceOptions options;
    if (row[HasChecksums] == "yes") {
        options.checksum = std::bind_front(&FlightRenderer::checksum, FlightRenderer(gamePalette(game)));
    }
    std::ostringstream out;
    if (row[Inputs] == "-") {
        const DemoRecording recording = decodeDemoRecording(game.item(row[Item])->bytes());
        tracePlay(flightOf(game, recording), scriptOf(game, recording), options, out);
    } else {
        const DifficultyChoice choice = parseDifficulty(row[Level]);
        const Bytes script = readFile(folder / row[Inputs]);
        tracePlay(Flight(game, row[Map], {choice.difficulty, choice.secrets}),
                  parseInputScript(std::string(script.begin(), script.end())), options, out);
    }
    const std::vector<std::string> played = linesOf(out.str());
    const std::vector<std::string> recorded = linesOf(readGzippedText(folder / row[Trace]));
    const auto [mine, theirs] = std::ranges::mismatch(played, recorded);
    EXPECT_EQ(mine == played.end() ? "" : *mine, theirs == recorded.end() ? "" : *theirs) << row[Trace];
}

TEST(RecordedPlay, TheMadeUpGamesMatchLineForLine) {
    const auto rows = readTsv(ownData("play/cases.tsv"));
    EXPECT_EQ(rows.size(), 63U);
    const std::map<std::string, Project> games{{"game", readProject(ownData("play/game"))},
                                               {"one-sector", readProject(ownData("play/one-sector"))}};
    for (const auto& row : rows) {
        expectSameTrace(games.at(row[0]), ownData("play"), row);
    }
}

TEST(RecordedPlay, TheSharewareMatchesLineForLine) {
    REQUIRE_REFERENCE_DATA("shareware");
    REQUIRE_REFERENCE_DATA("play/shareware");
    const auto rows = readTsv(referenceData("play/shareware/cases.tsv"));
    EXPECT_EQ(rows.size(), 5U);
    const Project game = readProject(referenceData("shareware"));
    for (const auto& row : rows) {
        expectSameTrace(game, referenceData("play/shareware"), row);
    }
}

} // namespace
} // namespace raptor::test
