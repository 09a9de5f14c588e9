#include "core/project/Archive.h"

#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

TEST(Archive, AnEditThatIsTakenBackGivesTheOriginalFile) {
    Bytes file = smallGame().archive(1)->encode();
    file.insert(file.end(), {1, 2, 3});
    Archive archive = Archive::decode(file);
    const Bytes frame(archive.item(2)->bytes().begin(), archive.item(2)->bytes().end());

    archive.replace(2, makeItem("SHIP_PIC", {1}));
    EXPECT_EQ(Archive::decode(archive.encode()), archive);
    archive.replace(2, makeItem("SHIP_PIC", frame));
    EXPECT_EQ(archive.encode(), file);
}

TEST(Archive, FindsTheFirstOfAName) {
    const Archive archive({makeItem(""), makeItem("ship"), makeItem("SHIP"), makeItem("SHIP"), makeItem(" X")});
    EXPECT_EQ(archive.find("SHIP"), 2);
    EXPECT_EQ(archive.find("SHIP", NameMatch::AnyCase), 1);
    EXPECT_EQ(archive.find(""), std::nullopt);
    EXPECT_EQ(archive.find(" X"), std::nullopt);
}

TEST(Archive, ADamagedMapStaysRawAndTheRestOpens) {
    const Archive archive = Archive::decode(Archive({makeItem("MAP1G1_MAP", {1, 2}), makeItem("B", {3})}).encode());
    EXPECT_EQ(archive.item(0)->level(), nullptr);
    EXPECT_TRUE(contains(archive.item(0)->decodeError(), "cut short"));
    EXPECT_EQ(archive.item(1)->bytes()[0], 3);
}

TEST(Archive, TheSharewareIsRebuiltByteForByteFromItsItems) {
    REQUIRE_REFERENCE_DATA("shareware");
    for (const char* name : {"shareware/FILE0000.GLB", "shareware/FILE0001.GLB"}) {
        const Bytes file = readFile(referenceData(name));
        EXPECT_TRUE(Archive(Archive::decode(file).items()).encode() == file) << name;
    }
}

} // namespace
} // namespace raptor::test
