#include "core/demo/DemoGame.h"
#include "core/project/Bank.h"
#include "core/project/Campaign.h"
#include "core/project/Edits.h"
#include "core/terrain/Likeness.h"
#include "core/terrain/Materials.h"
#include "core/terrain/Seams.h"
#include "core/terrain/Structures.h"
#include "core/terrain/Suggestions.h"
#include "tests/core/terrain/Countryside.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace raptor::test::countryside {
namespace {

Project withTile(Project project, const CellSet& cells, int tile) {
    editLevel(project, map, [&](Level& level) { fillCells(level, cells, Cell::of(tile, 0)); });
    return project;
}

CellSet only(CellPos pos) {
    return CellSet::of(std::array{pos});
}

Project withNewLevel(Project project, const Level& level) {
    project.setArchive(4, Archive({makeItem("MAP9G1_MAP", encodeLevel(level))}));
    return project;
}

TEST(TerrainModel, LearningCanBeCancelled) {
    EXPECT_FALSE(TerrainModel::learn(game(), std::atomic<bool>(true)));
    EXPECT_TRUE(TerrainModel::learn(game(), std::atomic<bool>(false)));
}

TEST(TerrainModel, ATileWithADamagedPictureIsNeverProposed) {
    Project project = game();
    project.replaceBytes(*Bank(project, 0).tileId(flower), {1, 2, 3});
    const TerrainModel learnt = TerrainModel::learn(project);
    const std::vector<Cell> all = suggestTiles(learnt, {map, *project.level(map)}, {4, 4}, 1000);
    EXPECT_EQ(countOf(all), tileCount - 1);
    EXPECT_EQ(std::ranges::count(all, Cell::of(flower, 0)), 0);
    EXPECT_EQ(orderByLikeness(learnt, 0).back(), flower);
}

TEST(Suggestions, FindTheOneTileThatFits) {
    const Level& level = *game().level(map);
    for (const CellPos pos : CellSet::of(CellRect{1, 1, 7, 24}).cells()) {
        EXPECT_EQ(suggestTiles(model(), {map, level}, pos).front(), level.at(pos)) << pos.column << ", " << pos.row;
    }
}

TEST(Suggestions, OfferAnUnusedTileWhoseEdgesMatch) {
    const Level level = meadow();
    EXPECT_EQ(std::ranges::count(suggestTiles(model(), {"", level}, {4, 40}), Cell::of(flower, 0)), 1);
}

TEST(Suggestions, DoNotDependOnTheCellItself) {
    for (const CellPos pos : {CellPos{0, 0}, {4, 4}, {0, 12}, {1, 20}, {8, 149}}) {
        const std::vector<Cell> before = suggestTiles(model(), {map, *game().level(map)}, pos, tileCount);
        for (const int tile : {water, road + 5, flower, 999}) {
            const Project changed = withTile(game(), only(pos), tile);
            const TerrainModel relearnt = TerrainModel::learn(changed);
            EXPECT_EQ(suggestTiles(model(), {map, *changed.level(map)}, pos, tileCount), before);
            EXPECT_EQ(suggestTiles(relearnt, {"map1g1_map", *changed.level(map)}, pos, tileCount), before);
            EXPECT_EQ(suggestTiles(relearnt, {map, *game().level(map)}, pos, tileCount), before);
        }
    }
}

TEST(Suggestions, TextHasALineForEachCell) {
    const Project project = makeGame(2);
    const TerrainModel learnt = TerrainModel::learn(project);
    const CurrentLevel current{map, *project.level(map)};
    const std::string text = suggestionsText(learnt, current, 2);
    EXPECT_EQ(std::ranges::count(text, '\n'), mapColumns * mapRows);
    EXPECT_TRUE(text.starts_with("0 0 2:0 2:"));
    const std::vector<Cell> best = suggestTiles(learnt, current, {1, 20}, 2);
    EXPECT_TRUE(contains(text, fmt::format("\n20 1 2:{} 2:{}\n", house, best[1].tile)));
    EXPECT_TRUE(contains(errorOf([&] { suggestionsText(learnt, current, 0); }), "1 or more"));
    EXPECT_TRUE(suggestTiles(learnt, current, {9, 0}).empty());
}

TEST(Suggestions, PredictTheSharewareLevels) {
    REQUIRE_REFERENCE_DATA("shareware");
#ifndef NDEBUG
    GTEST_SKIP() << "takes too long without optimisation";
#endif
    const SuggestionScore score = scoreSuggestions(readProject(referenceData("shareware")));
    EXPECT_EQ(score.cells, 9 * 148 * 7);
    EXPECT_GE(100 * score.first, 70 * score.cells);
    EXPECT_GE(100 * score.inFirstEight, 94 * score.cells);
}

TEST(Materials, AreFoundAndNamedByColour) {
    const std::vector<Material> materials = findMaterials(model(), 0);
    ASSERT_EQ(materials.size(), 2U);
    EXPECT_EQ(materials[0].name, "Grass");
    EXPECT_EQ(materials[0].representative(), Cell::of(grass, 0));
    EXPECT_EQ(materials[1].name, "Water");
    EXPECT_EQ(materials[1].representative(), Cell::of(water, 0));
    EXPECT_TRUE(findMaterials(model(), 1).empty());
}

TEST(Materials, KeepTheirNamesAndOrderWhateverIsUsedMost) {
    const Project demo = makeDemoGame();
    const std::vector<Material> before = findMaterials(TerrainModel::learn(demo), 0);
    for (const Material& material : before) {
        Level blank;
        blank.cells.fill(material.tiles.back());
        const std::vector<Material> after = findMaterials(TerrainModel::learn(withNewLevel(demo, blank)), 0);
        ASSERT_EQ(after.size(), before.size()) << material.name;
        for (std::size_t i = 0; i < after.size(); ++i) {
            EXPECT_EQ(after[i].name, before[i].name) << material.name;
            EXPECT_EQ(std::ranges::count(before[i].tiles, after[i].representative()), 1) << material.name;
        }
    }
}

TEST(Seams, MarkAMistakeEvenAfterItWasLearnt) {
    EXPECT_TRUE(findSeams(model(), {map, *game().level(map)}).empty());
    const Project stray = withTile(game(), only({6, 23}), water);
    const std::vector<Seam> expected{{{6, 22}, Seam::Edge::Bottom},
                                     {{5, 23}, Seam::Edge::Right},
                                     {{6, 23}, Seam::Edge::Right},
                                     {{6, 23}, Seam::Edge::Bottom}};
    EXPECT_EQ(findSeams(model(), {map, *stray.level(map)}), expected);
    EXPECT_EQ(findSeams(TerrainModel::learn(stray), {map, *stray.level(map)}), expected);
}

TEST(Seams, OneStrokeDoesNotVouchForItself) {
    const Project pool = withTile(game(), CellSet::of(CellRect{4, 19, 4, 5}), water);
    EXPECT_EQ(findSeams(TerrainModel::learn(pool), {map, *pool.level(map)}).size(), 18U);
}

TEST(Seams, AHardEdgeThatTheLevelsShareIsADesign) {
    Project project = withTile(game(), only({6, 23}), water);
    editLevel(project, "MAP2G1_MAP", [](Level& level) { level.at({7, 23}) = Cell::of(water, 0); });
    EXPECT_TRUE(findSeams(TerrainModel::learn(project), {map, *project.level(map)}).empty());
}

TEST(Seams, AWallStandsOnlyAgainstTheLikeOfItsUsualGround) {
    const Project hedged = makeGameWithHedges();
    const Seam belowHedge{{7, 23}, Seam::Edge::Bottom};
    for (const int tile : {grass, road + 5, water}) {
        const Project changed = withTile(hedged, only(belowHedge.neighbour()), tile);
        for (const Project* learnt : {&hedged, &changed}) {
            const std::vector<Seam> seams = findSeams(TerrainModel::learn(*learnt), {map, *changed.level(map)});
            EXPECT_EQ(std::ranges::count(seams, belowHedge), tile == water ? 1 : 0) << tile;
        }
    }
}

TEST(Seams, AreRareOnTheSharewareLevels) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project project = readProject(referenceData("shareware"));
    const TerrainModel learnt = TerrainModel::learn(project);
    for (const MapEntry& entry : listMaps(project)) {
        EXPECT_LE(findSeams(learnt, {entry.name, *project.level(entry.name)}).size(), 12U) << entry.name;
    }
}

TEST(Structures, IncludeTheHouseAndStandWhole) {
    const std::vector<Structure> structures = findStructures(model(), 0);
    const TilePattern expected = copyPattern(*game().level(map), CellSet::of(CellRect{1, 20, 2, 2}));
    const auto found = std::ranges::find(structures, expected, &Structure::pattern);
    ASSERT_NE(found, structures.end());
    EXPECT_EQ(found->occurrences, 12);
    for (const Structure& structure : structures) {
        Level onLand = meadow();
        Level atSea;
        atSea.cells.fill(Cell::of(water, 0));
        paintPattern(onLand, structure.pattern, {0, 5});
        paintPattern(atSea, structure.pattern, {0, 5});
        EXPECT_EQ(std::min(brokenEdges(onLand), brokenEdges(atSea)), 0);
    }
    EXPECT_TRUE(findStructures(model(), 3).empty());
}

TEST(Structures, KeepTheirOrderWhenALevelIsCopied) {
    const std::vector<Structure> before = findStructures(model(), 0);
    for (const MapEntry& entry : listMaps(game())) {
        const TerrainModel learnt = TerrainModel::learn(withNewLevel(game(), *game().level(entry.name)));
        std::vector<Structure> after = findStructures(learnt, 0);
        std::erase_if(after, [&](const Structure& structure) {
            return std::ranges::count(before, structure.pattern, &Structure::pattern) == 0;
        });
        EXPECT_TRUE(std::ranges::equal(after, before, {}, &Structure::pattern, &Structure::pattern)) << entry.name;
    }
}

TEST(Likeness, ListsEachTileOnceWithTheTurnsOfAShoreTogether) {
    std::vector<int> order = orderByLikeness(model(), 0);
    std::set<std::ptrdiff_t> places;
    for (const int corner : {1, 2, 4, 8}) {
        places.insert(std::ranges::find(order, corner) - order.begin());
    }
    EXPECT_EQ(*places.rbegin() - *places.begin(), 3);
    EXPECT_EQ(std::set(order.begin(), order.end()).size(), std::size_t{tileCount});
    EXPECT_EQ(countOf(order), tileCount);
    EXPECT_TRUE(orderByLikeness(model(), 7).empty());
}

} // namespace
} // namespace raptor::test::countryside
