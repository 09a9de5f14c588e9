#include "core/exchange/release/PlayerRelease.h"

#include "core/edit/TileEdits.h"
#include "core/exchange/release/Bps.h"
#include "core/project/Edits.h"
#include "tests/support/BpsApplier.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <random>

namespace raptor::test {
namespace {

Bytes noiseOf(std::size_t size, unsigned seed, unsigned values = 256) {
    std::mt19937 random(seed);
    Bytes data(size);
    std::ranges::generate(data, [&] { return static_cast<std::uint8_t>(random() % values); });
    return data;
}

/// The size of a patch that has been seen to work.
std::size_t provenPatchSize(const Bytes& source, const Bytes& target) {
    const Bytes patch = makeBps(source, target);
    EXPECT_TRUE(applyBps(source, patch) == target);
    return patch.size();
}

std::string readMeTextOf(const PlayerRelease& release) {
    return {release.files.back().data.begin(), release.files.back().data.end()};
}

TEST(Bps, SpellsNumbersAndChecksumsAsTheFormatDoes) {
    const Bytes patch = makeBps(Bytes(128, 7), Bytes(128, 7));
    // 128 is 00 80, and a SourceRead of 128 bytes is 508.
    EXPECT_EQ(Bytes(patch.begin(), patch.end() - 12), (Bytes{'B', 'P', 'S', '1', 0, 0x80, 0, 0x80, 0x80, 0x7C, 0x82}));
    EXPECT_EQ(bpsChecksum(Bytes{'1', '2', '3', '4', '5', '6', '7', '8', '9'}), 0xCBF43926);
    EXPECT_TRUE(contains(errorOf([&] { applyBps(Bytes(128, 8), patch); }), "another source"));
}

TEST(Bps, TurnsAnyDataIntoAnyOther) {
    for (const unsigned values : {1, 2, 256}) {
        for (const std::size_t from : {0, 1, 5, 33, 700}) {
            for (const std::size_t to : {0, 1, 6, 32, 900}) {
                provenPatchSize(noiseOf(from, 1, values), noiseOf(to, 2, values));
            }
        }
    }
}

TEST(Bps, CopiesWhatMovedAndWhatRepeats) {
    const Bytes source = noiseOf(40000, 1);
    Bytes target = source;
    std::rotate(target.begin(), target.begin() + 12345, target.end());
    const Bytes fresh = noiseOf(500, 2);
    for (const int place : {30000, 999}) {
        target.insert(target.begin() + place, fresh.begin(), fresh.end());
    }
    target.insert(target.end(), 5000, 9);
    EXPECT_LT(provenPatchSize(source, target), 600U);
}

TEST(PlayerRelease, HasAPatchForEachChangedArchiveAndAReadMe) {
    const Project base = smallGame();
    Project game = base;
    editType(game, {0, 0}, [](EnemyType& type) { type.hits = 77; });
    const PlayerRelease release = makePlayerRelease(base, game, {"Küste\n{0}\x1B", "Me", "One\r\nTwo", "1.1"});
    ASSERT_EQ(release.files.size(), 2U);
    EXPECT_EQ(release.files[0].name, "FILE0001.GLB.bps");
    EXPECT_TRUE(applyBps(base.archive(1)->encode(), release.files[0].data) == game.archive(1)->encode());
    EXPECT_TRUE(contains(readMeTextOf(release), "Küste {0}\r\nVersion 1.1\r\nBy Me\r\n\r\nOne\r\nTwo\r\n"));
    EXPECT_TRUE(contains(readMeTextOf(release), std::to_string(base.archive(1)->encode().size()) + " bytes, CRC-32"));
}

TEST(PlayerRelease, OfTheSharewareHoldsOnlyANewTileAndTheTable) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project base = readProject(referenceData("shareware"));
    Project game = base;
    Picture tile = decodePicture(solidTile(0));
    tile.pixels = noiseOf(tile.pixels.size(), 1);
    addTiles(game, 0, std::array{tile});
    const PlayerRelease release = makePlayerRelease(base, game, {});
    ASSERT_EQ(release.files.size(), 2U);
    const Bytes& patch = release.files[0].data;
    EXPECT_TRUE(applyBps(readFile(referenceData("shareware/FILE0001.GLB")), patch) == game.archive(1)->encode());
    // Every item has moved, which changes most of its encrypted entry in the table.
    EXPECT_LT(patch.size(), tile.pixels.size() + std::size_t{15} * game.archive(1)->size());
    EXPECT_TRUE(contains(readMeTextOf(release), "the shareware episode, version 1.2"));
    EXPECT_TRUE(release.notes.empty());
}

} // namespace
} // namespace raptor::test
