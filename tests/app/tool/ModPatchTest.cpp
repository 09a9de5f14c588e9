#include "tests/app/tool/ToolTest.h"
#include "tests/support/BpsApplier.h"

namespace raptor::test {
namespace {

using ModPatchTool = Tool;

Project withReplaced(std::string_view item) {
    Project project = smallGame();
    project.replaceBytes(*project.find(item), solidSprite(9, 9, 3));
    return project;
}

TEST_F(ModPatchTool, WritesPatchesThatGiveTheEditedFiles) {
    writeGame(withReplaced("TURRET_PIC"), "edited");
    const std::string listed = succeed({"mod", "patch", game, "edited", "--out", "new/Küste", "--title", "Küste"});
    EXPECT_TRUE(contains(listed, "FILE0001.GLB.bps: "));
    EXPECT_TRUE(applyBps(readFile(path(game + "/FILE0001.GLB")), readFile(path("new/Küste/FILE0001.GLB.bps"))) ==
                readFile(path("edited/FILE0001.GLB")));
    EXPECT_FALSE(std::filesystem::exists(path("new/Küste/FILE0000.GLB.bps")));
    const Bytes readMe = readFile(path("new/Küste/README-MOD.txt"));
    EXPECT_TRUE(std::string(readMe.begin(), readMe.end()).starts_with("Küste\r\n"));

    writeGame(withReplaced("HELLO_TXT"), "edited");
    const ToolResult again = run({"mod", "patch", game, "edited", "--out", "new/Küste"});
    EXPECT_EQ(again.code, 0);
    EXPECT_TRUE(contains(again.err, "FILE0001.GLB.bps: this patch is from another export"));
}

TEST_F(ModPatchTool, RefusesWhatAPatchCannotHold) {
    expectFailure({"mod", "patch", game, game, "--out", "out"}, "no archive differs");
    Project larger = withReplaced("TURRET_PIC");
    writeGame(larger, "edited");
    expectFailure({"mod", "patch", game, "edited", "--out", "edited/FILE0000.GLB"}, "FILE0000.GLB");
    larger.setArchive(2, Archive({makeItem("MORE_TXT", {'a'})}));
    writeGame(larger, "edited");
    expectFailure({"mod", "patch", game, "edited", "--out", "out"}, "FILE0002.GLB: only the edited game has");
}

} // namespace
} // namespace raptor::test
