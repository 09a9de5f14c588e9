#include "core/project/ItemKind.h"

#include "core/project/Bank.h"
#include "core/project/ItemReference.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

TEST(ItemKind, ComesFromNamePlaceOrContent) {
    Project project = smallGame();
    const std::vector more{makeItem("BOSS//", solidSprite(2, 2, 1)), makeItem("broken_pic", {1}),
                           makeItem("README", {'h', 'i', '\n'}), makeItem("MENU_SWD", {1, 0, 0, 0})};
    project.append(1, more);
    const auto kind = [&](const char* item) { return kindKeyword(kindOf(project, resolveItem(project, item))); };
    EXPECT_EQ(kind("SPRITE1_ITM"), "sprite-library");
    EXPECT_EQ(kind("STARTG1TILES"), "marker");
    EXPECT_EQ(kind("STARTG1TILES+8"), "tile");
    EXPECT_EQ(kind("BOSS//"), "picture");
    EXPECT_EQ(kind("broken_pic"), "picture");
    EXPECT_EQ(kind("README"), "text");
    EXPECT_EQ(kind("MENU_SWD"), "menu-window");
}

TEST(ItemKind, CountsTheShareware) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project game = readProject(referenceData("shareware"));
    std::map<ItemKind, int> counts;
    for (const int archive : {0, 1}) {
        for (ItemId id{archive, 0}; game.item(id); ++id.index) {
            ++counts[kindOf(game, id)];
            EXPECT_TRUE(resolveItem(game, referenceTo(game, id)) == id);
        }
    }
    EXPECT_EQ(counts[ItemKind::Tile], 672);
    EXPECT_EQ(counts[ItemKind::Picture], 1310 - 672);
    EXPECT_EQ(counts[ItemKind::Song], 16);
    EXPECT_EQ(counts[ItemKind::DigitalSound], 26);
    EXPECT_EQ(counts[ItemKind::TextScreen], 3);
    EXPECT_EQ(counts[ItemKind::Palette], 4);
}

TEST(ItemKind, ALogoHasItsOwnPalette) {
    Project project = smallGame();
    const std::vector more{makeItem("APOGEE_PIC", solidTile(1)), makeItem("POGPAL_DAT", Bytes(paletteBytes, 7))};
    const ItemId logo = project.append(1, more);
    EXPECT_EQ(paletteOf(project, logo)[0].red, 7);
    EXPECT_TRUE(paletteOf(project, resolveItem(project, "SHIP_PIC")) == gamePalette(project));
}

TEST(ItemReference, TakesNamesDistancesAndIndices) {
    const Project project = smallGame();
    EXPECT_TRUE(resolveItem(project, "map1g1") == project.find("MAP1G1_MAP"));
    EXPECT_TRUE(resolveItem(project, "startg1tiles+1") == (ItemId{1, 6}));
    EXPECT_EQ(referenceTo(project, resolveItem(project, "1:3")), "SHIP_PIC+1");
    for (const char* wrong : {"", "NOPE", "1:99", "7:0", "1:-1", "SHIP_PIC+", "SHIP_PIC+99999999999", "1:2x"}) {
        EXPECT_THROW(resolveItem(project, wrong), Error) << wrong;
    }
    EXPECT_EQ(errorOf([&] { resolveMap(project, "SHIP_PIC"); }), "SHIP_PIC: this item is not a map");
}

} // namespace
} // namespace raptor::test
