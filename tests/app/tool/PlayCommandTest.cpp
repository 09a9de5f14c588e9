#include "core/files/Files.h"
#include "tests/app/tool/ToolTest.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

QString playData(const char* relative) {
    return QString::fromStdU16String((ownData("play") / relative).u16string());
}

std::string fromFrameZero(const std::string& trace) {
    return trace.substr(trace.find("\n0 I "));
}

TEST_F(Tool, PlayPrintsTheTraceOfAScriptOrARecording) {
    const std::string scripted = succeed({"play", playData("game"), "map8g2", "--difficulty", "Veteran", "--inputs",
                                          playData("inputs/draw-night.txt"), "--frame-crc"});
    EXPECT_TRUE(scripted == readGzippedText(ownData("play/traces/draw-night.txt.gz")));
    const std::string recorded = succeed({"play", playData("game"), "--recording", "demo1g3_rec"});
    EXPECT_TRUE(recorded.starts_with("# raptor-play 1\n# folder game\n# map MAP1G3_MAP\n# difficulty elite\n"
                                     "# engine port\n# recording DEMO1G3_REC\n0 I 8 "));
}

TEST_F(Tool, PlayTakesAScriptFromAnyEditorAndFromAnyFrame) {
    const auto play = [&](const QString& script) {
        return succeed({"play", playData("game"), "map1g1", "--difficulty", "rookie", "--inputs", script});
    };
    writeFile(path("clean.txt"), viewOf(std::string_view("energy 9\n5 LF\n")));
    writeFile(path("ünclean.txt"), viewOf(std::string_view("\xEF\xBB\xBF"
                                                           "Energy\t9\r\n\r\n5 fl")));
    EXPECT_EQ(fromFrameZero(play("ünclean.txt")), fromFrameZero(play("clean.txt")));
    const std::string late = play(playData("script-2.txt"));
    EXPECT_TRUE(contains(late, "port\n200 I -1 0:1\n201 "));
    EXPECT_TRUE(late.ends_with("\nend 240 input-ended\n"));
}

TEST_F(Tool, PlaySaysWhatIsWrong) {
    writeFile(path("bad.txt"), viewOf(std::string_view("1 F\n2 X\n")));
    expectFailure({"play", game, "map1g1", "--difficulty", "elite", "--inputs", "bad.txt"},
                  "bad.txt: line 2: the keys");
    expectFailure({"play", game, "map1g1", "--inputs", "bad.txt"}, "--difficulty");
    expectFailure({"play", game, "map1g1"}, "--recording");
    expectFailure({"play", game, "map1g1", "--recording", "HELLO_TXT"}, "excludes");
    expectFailure({"play", game, "--recording", "HELLO_TXT"}, "HELLO_TXT: byte ");

    const ToolResult bare =
        run({"play", game, "map1g1", "--difficulty", "elite", "--inputs", playData("script-1.txt")});
    EXPECT_EQ(bare.code, 0);
    EXPECT_TRUE(bare.out.ends_with("port\nend 0 empty-item\n"));
    EXPECT_TRUE(contains(bare.err, "No pictures for the player: Ship (1:282)"));
}

} // namespace
} // namespace raptor::test
