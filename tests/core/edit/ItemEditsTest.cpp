#include "core/edit/ItemEdits.h"

#include "core/format/Cutscene.h"
#include "core/format/Text.h"
#include "core/project/Bank.h"
#include "core/project/FrameRun.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

TEST(ItemEdits, RawDataKeepsTheLabelAndIsDecoded) {
    Project project = smallGame();
    const ItemId map = project.find("MAP2G1_MAP").value();
    replaceRawData(project, map, encodeLevel(*project.level("MAP1G1_MAP")));
    EXPECT_TRUE(project.item(map)->label().isEncrypted());
    EXPECT_EQ(project.level("MAP2G1_MAP")->actorCount(), 5);
    EXPECT_TRUE(contains(errorOf([&] { replaceRawData(project, {3, 0}, {}); }), "no such archive"));
}

TEST(ItemEdits, AnItemIsAppendedWithoutMovingAny) {
    Project project = smallGame();
    const std::vector<ItemPtr> before = project.archive(1)->items();
    const ItemId id = appendItem(project, 1, "MOTH_PIC", solidSprite(2, 2, 1), true);
    EXPECT_EQ(id, (ItemId{1, countOf(before)}));
    EXPECT_TRUE(std::equal(before.begin(), before.end(), project.archive(1)->items().begin()));
    EXPECT_TRUE(Archive::decode(project.archive(1)->encode()).item(id.index)->label().isEncrypted());
    EXPECT_EQ(appendItem(project, 1, "MOTH_PIC", solidSprite(2, 2, 2), false), id + 1);
}

TEST(ItemEdits, ABadNameIsRefused) {
    Project project = smallGame();
    for (const char* name : {"", "TWO WORDS", "CAFÉ", "SIXTEEN_LETTERS_", "ship_pic", "HELLO_TXT"}) {
        EXPECT_TRUE(contains(errorOf([&] { appendItem(project, 0, name, {1}, false); }), "FILE0000.GLB: ")) << name;
    }
    EXPECT_EQ(newItemNameFault(project, 4, "NEW"), "this game has no such archive");
    EXPECT_EQ(project, smallGame());
}

TEST(ItemEdits, OneColourChanges) {
    Project project = smallGame();
    const ItemId id = project.find("PALETTE_DAT").value();
    Palette expected = gamePalette(project);
    expected[255] = {63, 1, 2};
    setPaletteColour(project, id, 255, {63, 1, 2});
    EXPECT_TRUE(contains(errorOf([&] { setPaletteColour(project, id, 256, {}); }), "no colour 256"));
    EXPECT_TRUE(contains(errorOf([&] { setPaletteColour(project, id, 0, {0, 64, 0}); }), "0 to 63"));
    EXPECT_EQ(gamePalette(project), expected);
}

TEST(ItemEdits, OnlyATextTakesText) {
    Project project = smallGame();
    const ItemId id = appendItem(project, 0, "NEW_TXT", {}, false);
    setText(project, id, "é\n");
    const ItemPtr written = project.sharedItem(id);
    EXPECT_TRUE(std::ranges::equal(written->bytes(), Bytes{0x82, '\r', '\n', 0x1A}));
    setText(project, id, "é\r\n");
    EXPECT_TRUE(contains(errorOf([&] { setText(project, id, "€"); }), "NEW_TXT: line 1, column 1"));
    EXPECT_EQ(project.sharedItem(id), written);
    EXPECT_TRUE(contains(errorOf([&] { setText(project, *project.find("SHIP_PIC"), "a"); }), "not a text"));
}

TEST(ItemEdits, ACutsceneIsMendedWithAsManyFrames) {
    Project project = smallGame();
    const ItemId first = project.append(1, std::vector(2, makeItem("A_AGX", {1})));
    std::vector screens(3, Picture::blank(PictureKind::Block, 320, 200));
    screens[1].set(3, 4, 5);
    EXPECT_EQ(errorOf([&] { replaceCutscene(project, first, screens); }),
              "A_AGX: the game plays exactly 2 frames, not 3");
    screens.pop_back();
    replaceCutscene(project, first + 1, screens);
    EXPECT_EQ(decodeCutscene(framesOf(project, {first, 2})), screens);
    screens[1] = Picture::blank(PictureKind::Block, 200, 320);
    EXPECT_TRUE(contains(errorOf([&] { replaceCutscene(project, first, screens); }), "frame 1: it is 200x320"));
}

} // namespace
} // namespace raptor::test
