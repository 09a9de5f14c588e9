#include "core/edit/LevelEdits.h"

#include "core/edit/Usage.h"
#include "core/project/Difficulty.h"
#include "core/project/Edits.h"
#include "tests/core/edit/LevelText.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <algorithm>

namespace raptor::test {
namespace {

TEST(LevelEdits, ASlotKeepsItsFlagsAndSwappingBackRestoresAll) {
    const Project before = smallGame();
    Project game = before;
    swapLevels(game, {1, 1}, {1, 2});
    EXPECT_EQ(game.level("MAP1G1_MAP")->actorCount(), 1);
    EXPECT_EQ(game.level("MAP2G1_MAP")->actorCount(), 5);
    EXPECT_TRUE(game.item("MAP2G1_MAP")->label().isEncrypted());
    swapLevels(game, {1, 2}, {1, 1});
    EXPECT_THROW(swapLevels(game, {1, 1}, {1, 3}), Error);
    EXPECT_EQ(game, before);
}

TEST(LevelEdits, ACopyToAnEmptySlotIsAppended) {
    Project game = smallGame();
    const ItemId end{1, game.archive(1)->size()};
    copyLevel(game, {1, 1}, {1, 7});
    EXPECT_EQ(game.find("MAP7G1_MAP"), end);
    EXPECT_EQ(*game.level("MAP7G1_MAP"), *game.level("MAP1G1_MAP"));
    EXPECT_TRUE(contains(errorOf([&] { copyLevel(game, {1, 1}, {1, 10}); }), "no such level"));
}

TEST(LevelEdits, ANewLevelEndsWithAnEnemyThatSpawnsOnEveryDifficulty) {
    Project game = smallGame();
    newLevel(game, {1, 1}, water);
    const Level& level = *game.level("MAP1G1_MAP");
    EXPECT_EQ(std::ranges::count(level.cells, water), 1350);
    EXPECT_EQ(textOf(level), "0@4,2.");
    for (const Difficulty difficulty : difficulties) {
        EXPECT_TRUE(isGateOpen(level.groups[0].head().gate, difficulty, false));
    }
    EXPECT_THROW(newLevel(game, {1, 1}, {8, 0}), Error);
}

TEST(LevelEdits, ANewLevelAvoidsBrokenTypes) {
    Project game = smallGame();
    editType(game, {0, 0}, [](EnemyType& type) { type.iname = ItemName("GONE_PIC"); });
    EXPECT_EQ(textOf(blankLevel(game, water)), "2@4,2.");
    editType(game, {0, 1}, [](EnemyType& type) { type.movespeed = 0; });
    editType(game, {0, 2}, [](EnemyType& type) { type.animtype = 3; });
    EXPECT_TRUE(contains(errorOf([&] { blankLevel(game, water); }), "no enemy type"));
}

TEST(Usage, ATileIsAlsoUsedAsAWreck) {
    Project game = smallGame();
    editLevel(game, "MAP2G1_MAP", [](Level& level) { level.at({3, 7}) = {4, 0}; });
    const std::vector<TileUse> uses = findTileUses(game, {5, 0});
    ASSERT_EQ(uses.size(), 1U);
    EXPECT_EQ(uses[0].map.name, "MAP2G1_MAP");
    EXPECT_EQ(uses[0].asDestroyed.bounds(), (CellRect{3, 7, 1, 1}));
    const std::vector<UseCount> counts = countTileUses(game, 0);
    EXPECT_EQ(counts.at(0), (UseCount{2699, 0, 2}));
    EXPECT_EQ(counts.at(5), (UseCount{0, 1, 1}));
    EXPECT_FALSE(countTileUses(game, 0, "map1g1_map").at(5).isUsed());
    EXPECT_TRUE(countTileUses(game, 3).empty());
}

TEST(Usage, ReplacesInOneLevelOrAll) {
    Project game = smallGame();
    EXPECT_EQ(replaceTile(game, {0, 0}, water, "MAP2G1_MAP"), 1350);
    EXPECT_EQ(findTileUses(game, water).size(), 1U);
    EXPECT_EQ(findTypeUses(game, {0, 1}).size(), 2U);
    EXPECT_EQ(replaceType(game, {0, 1}, {0, 2}), 2);
    EXPECT_EQ(countTypeUses(game, 0), (std::vector<UseCount>{{3, 0, 1}, {}, {3, 0, 2}}));
    EXPECT_THROW(replaceType(game, {0, 0}, {1, 0}), Error);
    EXPECT_THROW(replaceTile(game, water, grass, "MAP9G1_MAP"), Error);
}

} // namespace
} // namespace raptor::test
