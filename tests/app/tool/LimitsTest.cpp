#include "core/base/Limits.h"

#include "core/format/Cipher.h"
#include "core/format/SoundEffect.h"
#include "tests/app/tool/ToolTest.h"
#include "tests/support/SongBytes.h"

#include <fmt/format.h>

namespace raptor::test {
namespace {

namespace fs = std::filesystem;

TEST_F(Tool, EachKindOfFilePastItsLimitIsRefused) {
    Project project = smallGame();
    project.append(0, std::array{makeItem("RAP1_MUS", musWithScore("60")),
                                 makeItem("BEEP", encodeSoundEffect({.samples = Bytes(100)}))});
    writeGame(project);
    for (const auto& [item, file, limit] : {std::tuple{"map1g1", "big.json", limits::textBytes},
                                            {"SPRITE1_ITM", "big.csv", limits::textBytes},
                                            {"RAP1_MUS", "big.mid", limits::mediaBytes},
                                            {"BEEP", "big.wav", limits::mediaBytes}}) {
        writeFile(path(file), {});
        fs::resize_file(path(file), limit + 1);
        const ToolResult result = run({"import", game, item, file});
        EXPECT_EQ(result.code, 2);
        EXPECT_TRUE(contains(result.err, fmt::format("{}: the file is larger than the limit of {} MiB", file,
                                                     limit / limits::mebibyte)));
    }
}

TEST_F(Tool, AMapMayHaveAsManyActorsAsTheLimit) {
    Level level;
    level.setActors(std::vector<Actor>(limits::actors));
    Bytes map = encodeLevel(level);
    writeFile(path("full.bin"), map);
    succeed({"import", game, "map1g1", "full.bin"});

    constexpr std::size_t countOffset = 8;
    ++map[countOffset];
    map.resize(map.size() + Level::actorSize);
    writeFile(path("over.bin"), map);
    expectFailure({"import", game, "map1g1", "over.bin"}, "20001 actors are more than the limit of 20000");
}

TEST_F(Tool, OverlappingItemsThatCouldNotBeWrittenApartStillVerify) {
    constexpr int count = 300;
    constexpr int entrySize = 28;
    ByteWriter file;
    for (int index = 0; index <= count; ++index) {
        ByteWriter entry;
        entry.int32(0);
        entry.int32(index == 0 ? count : (count + 1) * entrySize);
        entry.int32(index == 0 ? 0 : limits::mebibyte);
        ItemName().write(entry);
        file.bytes(encipher(entry.take()));
    }
    file.bytes(Bytes(limits::mebibyte));
    writeFile(path("shared.glb"), file.take());
    const ToolResult result = run({"verify", "shared.glb"});
    EXPECT_EQ(result.code, 0);
    EXPECT_TRUE(contains(result.err, "shared.glb: its items overlap, and an edit could not be saved"));
}

} // namespace
} // namespace raptor::test
