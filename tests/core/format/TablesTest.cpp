#include "core/format/SpriteLibrary.h"
#include "core/format/TileTable.h"
#include "tests/support/TestData.h"

#include <algorithm>
#include <random>

namespace raptor::test {
namespace {

TEST(SpriteLibrary, FieldsLieWhereTheGameReadsThem) {
    Bytes data(EnemyType::recordSize);
    data[0] = 'A';
    data[0x44] = 40;
    data[0x74] = 5;
    data[0x78] = 6;
    data[0x198] = data[0x199] = 0xFF;
    data[0x20E] = 7;
    const EnemyType type = decodeSpriteLibrary(data).types.at(0);
    EXPECT_EQ(type.iname.text(), "A");
    EXPECT_EQ(type.hits, 40);
    EXPECT_EQ(type.song, 5);
    EXPECT_EQ(type.shoot_type[0], 6);
    EXPECT_EQ(type.flightx[0], -1);
    EXPECT_EQ(type.flighty.back(), 7);
}

TEST(TileTable, FieldsLieWhereTheGameReadsThem) {
    const TileTable table = decodeTileTable(Bytes{1, 0, 0, 0, 20, 0, 50, 1, 1, 0, 0, 0, 0xFF, 0xFF, 0, 0});
    EXPECT_EQ(table.tiles, (std::vector<TileRecord>{{1, 20, 306}, {1, -1, 0}}));
    EXPECT_TRUE(table.isDestructible(0));
    EXPECT_FALSE(table.isDestructible(1) || table.isDestructible(2));
}

TEST(TileTable, AValueThatDoesNotFitIsRefused) {
    EXPECT_TRUE(contains(errorOf([] { encodeTileTable({{{}, {0, 40000, 0}}}); }), "tile 1: bonus is 40000"));
}

TEST(Tables, AnyBytesSurviveWithTheirPartialLastRecord) {
    std::mt19937 random(1);
    for (const std::size_t size : {0, 7, 528, 1061}) {
        Bytes data(size);
        std::ranges::generate(data, [&] { return static_cast<std::uint8_t>(random()); });
        EXPECT_EQ(encodeSpriteLibrary(decodeSpriteLibrary(data)), data);
        EXPECT_EQ(encodeTileTable(decodeTileTable(data)), data);
    }
}

} // namespace
} // namespace raptor::test
