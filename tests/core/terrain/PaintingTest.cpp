#include "core/demo/DemoGame.h"
#include "core/edit/Shapes.h"
#include "core/project/Edits.h"
#include "core/terrain/Seams.h"
#include "core/terrain/SmartBrush.h"
#include "core/terrain/SmartFill.h"
#include "core/terrain/Suggestions.h"
#include "tests/core/terrain/Countryside.h"
#include "tests/support/TestData.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <future>

namespace raptor::test::countryside {
namespace {

bool staysWithin(const TilePattern& change, const CellSet& area) {
    return (change.footprint({0, 0}) - area).isEmpty();
}

TEST(SmartBrush, GivesALakeItsShore) {
    const Level before = meadow();
    const CellSet stroke = rect(3, 10, 3, 2) | rect(3, 12, 1, 2);
    const TilePattern change = paintMaterial(model(), {"", before}, stroke, findMaterials(model(), 0).at(1));
    const Level after = painted(before, change);
    EXPECT_EQ(cellsWithTile(after, Cell::of(water, 0)), stroke);
    EXPECT_EQ(brokenEdges(after), 0);
    EXPECT_TRUE(staysWithin(change, rect(2, 9, 5, 6)));
}

TEST(SmartBrush, ARoadPicksItsStraightsAndCorners) {
    const Level before = meadow();
    const CellSet stroke = rect(0, 10, 5, 1) | rect(4, 10, 1, 5) | rect(4, 14, 5, 1);
    const TilePattern change = paintSmart(model(), {"", before}, stroke, Cell::of(road + 5, 0));
    const Level after = painted(before, change);
    EXPECT_EQ(change.footprint({0, 0}), stroke);
    EXPECT_EQ(after.at({4, 10}).tile, road + 4 + 2);
    EXPECT_EQ(after.at({4, 12}).tile, road + 8 + 2);
    EXPECT_EQ(after.at({4, 14}).tile, road + 8 + 1);
    EXPECT_EQ(brokenEdges(after), 0);
}

TEST(SmartBrush, ALineHasNoPiecesOfAnotherKind) {
    constexpr int corner = road + 4 + 2;
    Project project = game();
    editTileTable(project, 0, [](TileTable& table) { table.tiles[corner].linkflat = rubble; });
    const Level before = meadow();
    const CellSet stroke = rect(0, 10, 5, 1) | rect(4, 10, 1, 5);
    const Level after =
        painted(before, paintSmart(TerrainModel::learn(project), {"", before}, stroke, Cell::of(road + 5, 0)));
    for (const CellPos pos : stroke.cells()) {
        EXPECT_TRUE(after.at(pos).tile > road && after.at(pos).tile < house);
        EXPECT_NE(after.at(pos).tile, corner);
    }
}

TEST(SmartBrush, ABlankLevelDoesNotSpoilTheSharewareRoad) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project fresh = readProject(referenceData("shareware"));
    const TerrainModel learnt = TerrainModel::learn(fresh);
    const Cell sample = fresh.level("MAP3G1_MAP")->at({4, 62});
    const CellSet stroke = rect(1, 130, 4, 1) | rect(4, 130, 1, 5) | rect(4, 134, 4, 1);
    const std::vector<Material> materials = findMaterials(learnt, 0);
    const auto ground = std::ranges::find(materials, "Ground", &Material::name);
    ASSERT_NE(ground, materials.end());
    Level blank;
    blank.cells.fill(ground->representative());
    const TilePattern expected = copyPattern(painted(blank, paintSmart(learnt, {"", blank}, stroke, sample)), stroke);
    EXPECT_GT(std::ranges::count(expected.tiles(), sample), 3);
    for (const char* blanked : {"MAP4G1_MAP", "MAP8G1_MAP"}) {
        Project project = fresh;
        editLevel(project, map, [&](Level& level) { level = *fresh.level("MAP3G1_MAP"); });
        editLevel(project, blanked, [&](Level& level) { level = blank; });
        const TilePattern change = paintSmart(TerrainModel::learn(project), {blanked, blank}, stroke, sample);
        EXPECT_EQ(copyPattern(painted(blank, change), stroke), expected) << blanked;
    }
}

TEST(SmartBrush, ADiagonalRoadGoesInSteps) {
    const Level before = meadow();
    const CellSet stroke = CellSet::of(lineCells({0, 10}, {8, 18}));
    const Level after = painted(before, paintSmart(model(), {"", before}, stroke, Cell::of(road + 10, 0)));
    for (const CellPos pos : stroke.cells()) {
        EXPECT_TRUE(after.at(pos).tile > road && after.at(pos).tile < house);
    }
    EXPECT_EQ(brokenEdges(after), 0);
}

TEST(SmartBrush, ARingOfShoreFillsWithWater) {
    const Level before = meadow();
    const CellSet stroke = rectangleCells({2, 10}, {6, 15}, ShapeFill::Outline);
    const Level after = painted(before, paintSmart(model(), {"", before}, stroke, Cell::of(12, 0)));
    EXPECT_EQ(cellsWithTile(after, Cell::of(water, 0)), rect(3, 11, 3, 4));
    EXPECT_EQ(brokenEdges(after), 0);
}

TEST(SmartBrush, OneQuarterOfAHouseBringsTheRestInAnyBank) {
    const TerrainModel learnt = TerrainModel::learn(makeGame(3));
    const Level before = meadow(3);
    const Level after = painted(before, paintSmart(learnt, {"", before}, rect(4, 10, 1, 1), Cell::of(house, 3)));
    EXPECT_EQ(after.at({5, 11}), Cell::of(house + 3, 3));
    EXPECT_EQ(brokenEdges(after), 0);
}

TEST(SmartBrush, ARoadGoesOnPastALake) {
    const Level& before = *game().level(map);
    const CellSet stroke = rect(4, 0, 1, 10);
    const Level after = painted(before, paintSmart(model(), {map, before}, stroke, Cell::of(road + 10, 0)));
    for (const CellPos pos : rect(4, 1, 1, 8).cells()) {
        EXPECT_EQ(after.at(pos).tile, road + 10) << pos.row;
    }
    EXPECT_EQ(brokenEdges(after), 0);
}

TEST(SmartBrush, LeavesUnknownTilesToTheUser) {
    Level before = meadow();
    before.at({3, 10}) = Cell::of(-5, 9);
    const CellSet stroke = rect(4, 10, 1, 2);
    EXPECT_EQ(painted(before, paintSmart(model(), {"", before}, stroke, Cell::of(water, 0))).at({3, 10}),
              Cell::of(-5, 9));
    EXPECT_EQ(paintSmart(model(), {"", before}, stroke, Cell::of(500, 0)).tiles(), std::vector(2, Cell::of(500, 0)));
    EXPECT_TRUE(paintSmart(model(), {"", before}, {}, Cell::of(water, 0)).isEmpty());
}

TEST(SmartFill, JoinsItsSurroundingsAndFollowsTheSeed) {
    const CurrentLevel current{map, *game().level(map)};
    const CellSet area = rect(0, 4, 9, 30) - rect(0, 12, 2, 2);
    const auto fill = [&](std::uint32_t seed) { return smartFill(model(), current, area, {"", seed}).value(); };
    auto onAnotherThread = std::async(std::launch::async, fill, 1U);
    const FillResult first = fill(1);
    EXPECT_EQ(first.tiles.footprint({0, 0}), area);
    EXPECT_EQ(first.seams, 0);
    EXPECT_EQ(brokenEdges(painted(current.level, first.tiles)), 0);
    EXPECT_EQ(first.tiles, onAnotherThread.get().tiles);
    EXPECT_NE(first.tiles, fill(2).tiles);
}

TEST(SmartFill, TakesTheStyleOfTheChosenLevel) {
    const Level blank = meadow();
    const auto count = [&](const char* style, int tile) {
        const FillResult result = smartFill(model(), {"", blank}, rect(0, 50, 9, 30), {style}).value();
        return std::ranges::count(result.tiles.tiles(), Cell::of(tile, 0));
    };
    EXPECT_GT(count("MAP3G1_MAP", water), 2 * count("MAP1G1_MAP", water));
    EXPECT_EQ(count("MAP3G1_MAP", house), 0);
    EXPECT_GT(count("MAP1G1_MAP", house), 0);
    EXPECT_LT(count("", grass), 9 * 30);
}

TEST(SmartFill, GivesItsBestWhereNothingFits) {
    Level level = meadow();
    level.at({4, 9}) = Cell::of(water, 0);
    const FillResult result = smartFill(model(), {"", level}, rect(4, 10, 1, 1)).value();
    EXPECT_EQ(result.tiles.tiles(), std::vector{Cell::of(grass, 0)});
    EXPECT_EQ(result.seams, 1);
}

TEST(SmartFill, DoesNotHideASeamBehindAWall) {
    Level level = meadow();
    level.at({4, 11}) = Cell::of(water, 0);
    const TerrainModel learnt = TerrainModel::learn(makeGameWithHedges());
    EXPECT_EQ(smartFill(learnt, {"", level}, rect(4, 10, 1, 1)).value().seams, 1);
}

TEST(SmartFill, ReportsProgressAndCanBeCancelled) {
    const CurrentLevel current{map, *game().level(map)};
    for (const int limit : {30, 101}) {
        std::vector<int> heard;
        const auto progress = [&](int percent) {
            heard.push_back(percent);
            return percent < limit;
        };
        EXPECT_EQ(smartFill(model(), current, rect(0, 0, 9, 8), {.progress = progress}).has_value(), limit > 100);
        EXPECT_TRUE(std::ranges::is_sorted(heard));
        EXPECT_EQ(heard.back() == 100, limit > 100);
    }
}

TEST(Mend, ChangesOnlyTheStrayTile) {
    Level level = *game().level(map);
    level.at({2, 12}) = Cell::of(water, 0);
    const TilePattern change = mendSeam(model(), {map, level}, findSeams(model(), {map, level}).at(0));
    EXPECT_EQ(change.footprint({0, 0}), rect(2, 12, 1, 1));
    EXPECT_EQ(painted(level, change), *game().level(map));
    EXPECT_TRUE(mendSeam(model(), {map, level}, {{4, 100}}).isEmpty());
    EXPECT_TRUE(mendSeam(model(), {map, level}, {{40, -3}}).isEmpty());
}

TEST(Mend, GivesAPoolAShoreAndStaysInItsArea) {
    Level level = meadow();
    fillCells(level, rect(2, 10, 5, 6) | rect(4, 60, 1, 1), Cell::of(water, 0));
    const CellSet area = rect(0, 0, 9, 30);
    const TilePattern change = mendSeams(model(), {"", level}, area);
    const Level after = painted(level, change);
    EXPECT_TRUE(staysWithin(change, area));
    EXPECT_EQ(after.at({4, 12}).tile, water);
    EXPECT_EQ(brokenEdges(after), 4);
}

TEST(Terrain, AGameWithoutTilesGivesNothing) {
    const TerrainModel empty = TerrainModel::learn(Project{});
    const Level level;
    EXPECT_TRUE(suggestTiles(empty, {map, level}, {1, 1}).empty());
    EXPECT_TRUE(findSeams(empty, {map, level}).empty());
    EXPECT_TRUE(mendSeams(empty, {map, level}, CellSet::all()).isEmpty());
    EXPECT_TRUE(smartFill(empty, {map, level}, CellSet::all()).value().tiles.isEmpty());
}

TEST(Terrain, ServesTheDemoGame) {
    const Project demo = makeDemoGame();
    const TerrainModel learnt = TerrainModel::learn(demo);
    const CurrentLevel current{map, *demo.level(map)};
    EXPECT_LE(findSeams(learnt, current).size(), 2U);
    EXPECT_EQ(smartFill(learnt, current, rect(0, 60, 9, 12)).value().seams, 0);
    const std::vector<Material> materials = findMaterials(learnt, 0);
    for (const char* name : {"Water", "Grass", "Sand", "Forest"}) {
        EXPECT_EQ(std::ranges::count(materials, name, &Material::name), 1) << name;
    }
}

} // namespace
} // namespace raptor::test::countryside
