#include "core/project/ItemUses.h"

#include "core/format/Text.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/project/ItemKind.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

ItemId add(Project& project, std::string_view name, Bytes bytes) {
    return project.append(1, std::vector{makeItem(name, std::move(bytes))});
}

TEST(ItemUses, FindsTypesLevelsAndTexts) {
    Project project = smallGame();
    const ItemId ship = project.find("SHIP_PIC").value();
    project.replaceBytes({0, 0}, textToItem("TEXT_IMAGE SHIP_PIC\nTEXT_IMAGE ship_pic 1 2\nSee TURRET_PIC\n"));
    editLevel(project, "MAP2G1_MAP", [](Level& level) { level.cells[7] = Cell::of(4, 0); });
    const ItemUses uses(project);
    const auto describe = [&](std::optional<ItemId> id) { return describeUse(project, uses.of(id.value())); };
    const Bank bank(project, 0);

    EXPECT_EQ(describe(ship), "enemy types 0, 1 of bank 1; HELLO_TXT");
    EXPECT_EQ(describe(ship + 1), "enemy types 0, 1 of bank 1");
    EXPECT_EQ(describe(project.find("TURRET_PIC")), "enemy type 2 of bank 1");
    EXPECT_EQ(describe(bank.tileId(0)), "MAP1G1_MAP, MAP2G1_MAP");
    EXPECT_EQ(describe(bank.tileId(5)), "MAP2G1_MAP");
    EXPECT_EQ(describe(project.find("MAP1G1_MAP")), "the game, by name");
    EXPECT_FALSE(uses.of(*bank.tileId(6)).isUsed());
    EXPECT_FALSE(uses.of({9, -1}).isUsed());
}

TEST(ItemUses, FramesAreOfOneNameOrOneEnemyType) {
    Project project = smallGame();
    const ItemId ship = project.find("SHIP_PIC").value();
    const ItemId moth = add(project, "MOTH_PIC", solidSprite(2, 2, 1));
    add(project, "MOTH2_PIC", solidSprite(2, 2, 2));
    editType(project, {0, 2}, [](EnemyType& type) {
        type.iname = ItemName("MOTH_PIC");
        type.num_frames = 2000000000;
    });
    EXPECT_EQ(frameRunOf(project, ship + 1), (FrameRun{ship, 2}));
    EXPECT_EQ(frameRunOf(project, *Bank(project, 0).tileId(3)).count, 1);
    EXPECT_EQ(ItemUses(project).of(moth + 1).frames, (FrameRun{moth, 2}));
}

TEST(ItemDamage, IsFoundInEveryKindThatHasAReader) {
    for (const char* name :
         {"A_PIC", "A_TXT", "A_FNT", "A_MUS", "A_OP2", "A_AGX", "A_REC", "MAP3G1_MAP", "POGPAL_DAT", "LASTSCR1_TXT"}) {
        Project project = smallGame();
        EXPECT_TRUE(itemDamage(project, add(project, name, {1, 0, 2}))) << name;
    }
    Project project = smallGame();
    EXPECT_FALSE(itemDamage(project, add(project, "A_BIN", {1, 0, 2})));
    const ItemId tile = Bank(project, 0).tileId(1).value();
    project.replaceBytes(tile, solidSprite(8, 4, 1));
    EXPECT_EQ(itemDamage(project, tile), "a tile is a block of 32x32, but this is a sprite of 8x4");
}

TEST(ItemDamage, TheSharewareHasNone) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project project = readProject(referenceData("shareware"));
    int count = 0;
    for (const int archive : {0, 1}) {
        for (ItemId id{archive, 0}; project.item(id); ++id.index, ++count) {
            EXPECT_EQ(itemDamage(project, id).value_or(""), "") << archive << ':' << id.index;
        }
    }
    EXPECT_EQ(count, 1768);
}

TEST(ItemUses, KnowsTheSharewaresBuiltInItemsAndSongs) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project project = readProject(referenceData("shareware"));
    const ItemUses uses(project);
    EXPECT_EQ(uses.of({1, 736}).game, GameUse::ByIndex);
    EXPECT_EQ(uses.of({1, 737}).game, GameUse::None);
    EXPECT_FALSE(uses.of({1, 737}).texts.empty());
    std::size_t levels = 0;
    for (int song = 89; song <= 96; ++song) {
        levels += uses.of({0, song}).levels.size();
    }
    EXPECT_EQ(levels, 9U);
}

} // namespace
} // namespace raptor::test
