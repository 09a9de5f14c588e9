#include "core/format/Level.h"

#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

Bytes mapWithLinks(std::initializer_list<int> links) {
    ByteWriter writer;
    writer.int32(5412 + 24 * countOf(links));
    writer.int32(5412);
    writer.int32(countOf(links));
    for (int cell = 0; cell < 1350; ++cell) {
        writer.int16(cell);
        writer.int16(cell % 4);
    }
    for (const int link : links) {
        for (const int value : {link, 7, 3, 90, 1, 4}) {
            writer.int32(value);
        }
    }
    return writer.take();
}

TEST(LevelFormat, ReadsCellsByRowAndActorFieldsInOrder) {
    const Level level = decodeLevel(mapWithLinks({-1}));
    EXPECT_EQ(level.at({.column = 2, .row = 1}), Cell::of(11, 3));
    const Actor actor = level.actors().at(0);
    EXPECT_EQ(actor, (Actor{actor.id, -1, 7, 3, 90, 1, 4}));
}

TEST(LevelFormat, OnlyLinksOfOneAndMinusOneEndAGroup) {
    const Level level = decodeLevel(mapWithLinks({0, 7, 1, -1, 0, 0}));
    ASSERT_EQ(level.groups.size(), 3U);
    EXPECT_EQ(level.groups[0].actors.size(), 3U);
    EXPECT_EQ(level.groups[2].actors.size(), 2U);
}

TEST(LevelFormat, OddHeaderSpareBytesAndOpenLastGroupSurvive) {
    Bytes data = mapWithLinks({5, 0});
    data[0] = 1;
    data[4] = 2;
    data.insert(data.end(), {9, 8, 7});
    EXPECT_EQ(encodeLevel(decodeLevel(data)), data);
}

TEST(LevelFormat, SaysWhereAMapIsCutShort) {
    Bytes data = mapWithLinks({0, 1});
    data.pop_back();
    EXPECT_EQ(errorOf([&] { decodeLevel(data); }), "byte 8: the actor count is 2, but the map holds 1");
    data.resize(100);
    EXPECT_TRUE(contains(errorOf([&] { decodeLevel(data); }), "byte 100: the map is cut short"));
}

} // namespace
} // namespace raptor::test
