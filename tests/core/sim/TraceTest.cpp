#include "core/sim/Trace.h"

#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <sstream>

namespace raptor::test {
namespace {

struct Recording {
    std::map<std::string, std::string> header;
    std::vector<std::string> lines;
};

Recording parse(const std::string& text) {
    Recording recording;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        if (line.starts_with("# ")) {
            const std::size_t space = line.find(' ', 2);
            recording.header[line.substr(2, space - 2)] = line.substr(space + 1);
        } else {
            recording.lines.push_back(line);
        }
    }
    return recording;
}

class RecordedFlights : public testing::Test {
protected:
    static constexpr int traceColumn = 3;

    static auto cases(const char* file) { return readTsv(ownData("flights") / file); }

    void expectReplay(const std::vector<std::string>& row, Engine engine) {
        Recording recorded = parse(readGzippedText(ownData("flights") / row[traceColumn]));
        if (!games_.contains(row[0])) {
            games_[row[0]] = readProject(ownData("flights") / row[0]);
        }
        const auto [difficulty, secrets] = parseDifficulty(row[2]);
        const TraceOptions options{difficulty, secrets, engine, parseTraceMines(recorded.header["mines"])};
        const Recording flown = parse(traceFlight(games_[row[0]], row[1], options));
        const auto [mine, theirs] = std::ranges::mismatch(flown.lines, recorded.lines);
        EXPECT_EQ(mine == flown.lines.end() ? "" : *mine, theirs == recorded.lines.end() ? "" : *theirs)
            << row[traceColumn];
    }

private:
    std::map<std::string, Project> games_;
};

TEST_F(RecordedFlights, ThePortsTracesMatchLineForLine) {
    const auto rows = cases("cases.tsv");
    EXPECT_EQ(rows.size(), 64U);
    for (const auto& row : rows) {
        expectReplay(row, Engine::Port);
    }
}

TEST_F(RecordedFlights, TheDosTracesMatchLineForLine) {
    const auto rows = cases("cases-dos.tsv");
    EXPECT_EQ(rows.size(), 9U);
    for (const auto& row : rows) {
        expectReplay(row, Engine::Dos);
    }
}

TEST_F(RecordedFlights, DosGivesThePortsTraceInEveryOtherCase) {
    const auto differing = cases("cases-dos.tsv");
    for (const auto& row : cases("cases.tsv")) {
        const auto isSameCase = [&](const auto& other) {
            return std::equal(row.begin(), row.begin() + 3, other.begin());
        };
        const bool wasCompared =
            !parse(readGzippedText(ownData("flights") / row[traceColumn])).header["mines"].starts_with("phase");
        if (wasCompared && std::ranges::none_of(differing, isSameCase)) {
            expectReplay(row, Engine::Dos);
        }
    }
}

TEST(Trace, StartsWithItsOptionsAndEndsWithTheOutcome) {
    const std::string text =
        traceFlight(smallGame(), "MAP9G1_MAP", {Difficulty::Rookie, true, Engine::Dos, TraceMines::Phase0, "a\nb"});
    EXPECT_EQ(text, "# raptor-trace 1\n# folder a b\n# map MAP9G1_MAP\n# difficulty rookie+secret\n# engine dos\n"
                    "# mines phase0\nend 0 map-missing\n");
}

TEST(Trace, ReadsItsWordsInAnyCase) {
    EXPECT_EQ(parseDifficulty("Elite+SECRET"), (DifficultyChoice{Difficulty::Elite, true}));
    EXPECT_EQ(parseDifficulty("training"), (DifficultyChoice{Difficulty::Training, false}));
    EXPECT_EQ(parseEngine("DOS"), Engine::Dos);
    EXPECT_TRUE(contains(errorOf([] { parseDifficulty("hard"); }), "training, rookie, veteran, elite"));
    EXPECT_TRUE(contains(errorOf([] { parseTraceMines(""); }), "hidden, phase0"));
}

} // namespace
} // namespace raptor::test
