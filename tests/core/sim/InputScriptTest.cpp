#include "core/sim/InputScript.h"

#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

std::string sampleScript(const char* name) {
    const Bytes file = readFile(ownData("play") / name);
    std::string text(file.begin(), file.end());
    std::erase(text, '\r');
    return text;
}

TEST(InputScript, ReadsAndWritesTheSampleOfVersion1) {
    using enum Gear;
    const std::string text = sampleScript("script-1.txt");
    const InputScript script = parseInputScript(text);
    const Loadout expected{
        {MachineGuns, PlasmaCannon, AirMissiles, Minigun, Megabomb, PhaseShield}, 90, 40, Minigun, 250, true};
    EXPECT_EQ(script.loadout, expected);
    EXPECT_EQ(script.start, 0);
    EXPECT_EQ(script.frames.size(), 63);
    EXPECT_EQ(script.frames.at(19), Input{});
    EXPECT_EQ(script.frames.at(20), (Input{.left = true, .up = true, .fire = true}));
    EXPECT_EQ(script.frames.at(32), (Input{.cycle = true, .megabomb = true, .select = AirMissiles}));
    EXPECT_EQ(script.frames.at(62), (Input{.fire = true, .pointer = Pixel{200, -5}}));
    EXPECT_EQ(writeInputScript(script), text);
}

TEST(InputScript, ReadsAndWritesTheSampleOfVersion2) {
    const std::string text = sampleScript("script-2.txt");
    const InputScript script = parseInputScript(text);
    EXPECT_EQ(script.loadout, newPilot());
    EXPECT_EQ(script.start, 200);
    EXPECT_EQ(writeInputScript(script), text);
}

TEST(InputScript, SpacingAndLetterCaseDoNotMatter) {
    EXPECT_EQ(parseInputScript(
                  "#\tRaptor-Inputs 2\r\n\r\n  # note\r\nITEMS\t0  3 \r\nStart 5\r\n2\tfl Select 3\r\n1 LF select 3"),
              parseInputScript("# raptor-inputs 2\nitems 0 3\nstart 5\n3 LF select 3\n"));
    EXPECT_EQ(parseInputScript(""), InputScript{});
}

TEST(InputScript, AHugeCountTakesNoMemory) {
    const InputScript script = parseInputScript("5 L\n9000000000000000000 F\n9000000000000000000 R\n");
    EXPECT_EQ(script.frames.size(), InputTrack::capacity);
    EXPECT_EQ(script.frames.stretches().size(), 2U);
    EXPECT_TRUE(script.frames.at(InputTrack::capacity - 1).fire);
}

TEST(InputScript, ErrorsNameTheLineAndTheCause) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"\n\n0 F", "line 3: the count of frames must be a whole number from 1"},
        {"3", "line 1: the line ends without the keys"},
        {"3 FX", "not \"FX\""},
        {"3 -F", "not \"-F\""},
        {"3 F select 11", "the megabomb"},
        {"3 F mouse 4", "without the pointer's y"},
        {"3 F now", "\"now\" does not belong here"},
        {"energy 0", "from 1 to 100, not \"0\""},
        {"energy 5x", "not \"5x\""},
        {"credits 4294967296", "from 0 to 4294967295"},
        {"items 16", "item 16 is energy"},
        {"items 18", "from 0 to 17"},
        {"energy 5\nENERGY 6", "line 2: \"ENERGY\" is given twice"},
        {"1 -\nenergy 5", "line 2: \"energy\" must come before"},
        {"start 5", "needs the header \"# raptor-inputs 2\""},
        {"# raptor-inputs 3", "needs a newer Raptor Editor"},
        {"fly\x01", "\"fly?\" is neither"},
    };
    for (const auto& each : cases) {
        EXPECT_TRUE(contains(errorOf([&] { parseInputScript(each.first); }), each.second));
    }
}

} // namespace
} // namespace raptor::test
