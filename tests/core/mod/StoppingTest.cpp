#include "core/base/Stop.h"
#include "core/exchange/ItemExchange.h"
#include "core/exchange/mods/ModFile.h"
#include "core/files/Files.h"
#include "core/files/Images.h"
#include "core/format/Mus.h"
#include "core/format/SoundEffect.h"
#include "core/modding/Installing.h"
#include "core/project/Edits.h"
#include "core/project/ItemReference.h"
#include "core/sound/EffectConversion.h"
#include "core/sound/midi/SongImport.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <future>

namespace raptor::test {
namespace {

Project gameOfVariant(std::uint8_t variant) {
    Project game = smallGame();
    const Song song{
        {MusEvent::program(0, 0, 5), MusEvent::strike(0, 0, 60 + variant, 100), MusEvent::release(35, 0, 60 + variant)},
        70};
    game.append(0, std::array{makeItem("RAP1_MUS", encodeMus(song)), makeItem("GUN_FX"), makeItem("", {0, 0}),
                              makeItem("", {1, 0}), makeItem("", {2, 0}),
                              makeItem("", encodeSoundEffect({.samples = Bytes(100, variant)}))});
    game.replaceBytes(resolveItem(game, "STARTG1TILES+1"), solidTile(20 + variant));
    editType(game, {0, 0}, [&](EnemyType& type) { type.hits = 20 + variant; });
    editLevel(game, "MAP1G1_MAP", [&](Level& level) { level.at({0, 0}) = Cell::of(variant, 0); });
    return game;
}

void expectStoppable(const std::function<void()>& work) {
    std::atomic<bool> isCancelled = false;
    const StopScope scope(isCancelled);
    EXPECT_NO_THROW(work());
    isCancelled = true;
    EXPECT_THROW(work(), Stopped);
}

TEST(Stopping, EveryLongKindOfImportStops) {
    using enum FileFormat;
    const Project game = gameOfVariant(0);
    const Project other = gameOfVariant(1);
    const auto exportOf = [&](std::string_view item, FileFormat format) {
        return exportItemData(other, resolveItem(other, item), format);
    };
    for (const auto& source : std::vector<std::pair<std::string_view, FileFormat>>{{"map1g1", Json},
                                                                                   {"SPRITE1_ITM", Json},
                                                                                   {"SPRITE1_ITM", Csv},
                                                                                   {"STARTG1TILES+1", Png},
                                                                                   {"STARTG1TILES+1", Bmp},
                                                                                   {"RAP1_MUS", Mid},
                                                                                   {"RAP1_MUS", Mus},
                                                                                   {"GUN_FX", Wav}}) {
        SCOPED_TRACE(std::string(source.first) + " from " + std::string(extensionOf(source.second)));
        const Bytes file = exportOf(source.first, source.second);
        expectStoppable([&] {
            Project project = game;
            importItemData(project, resolveItem(game, source.first), source.second, file);
        });
    }
    const QImage image = decodeImage(exportOf("STARTG1TILES+1", Png));
    expectStoppable([&] { toPicture(image, {}); });
    expectStoppable([file = exportOf("RAP1_MUS", Mid)] { draftSong(file); });
    expectStoppable([file = exportOf("GUN_FX", Wav)] { draftEffect(file); });
}

TEST(Stopping, ReadingAndMergingAModStop) {
    const Project game = gameOfVariant(0);
    const Mod mod = wholeMod(game, gameOfVariant(1));
    expectStoppable([text = writeMod(mod)] { readMod(viewOf(std::string_view(text))); });
    expectStoppable([&] { installMod(game, game, mod); });
}

TEST(Stopping, ReachesOnlyItsOwnThreadAndScope) {
    const std::atomic<bool> isCancelled = true;
    {
        const StopScope scope(isCancelled);
        EXPECT_NO_THROW(std::async(std::launch::async, throwIfStopped).get());
        EXPECT_THROW(throwIfStopped(), Stopped);
    }
    EXPECT_NO_THROW(throwIfStopped());
}

} // namespace
} // namespace raptor::test
