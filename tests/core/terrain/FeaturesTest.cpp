#include "core/demo/DemoGame.h"
#include "core/edit/Shapes.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/terrain/Lines.h"
#include "core/terrain/Scatter.h"
#include "core/terrain/Seams.h"
#include "core/terrain/SmartBrush.h"
#include "core/terrain/Structures.h"
#include "tests/core/terrain/Countryside.h"
#include "tests/support/TestData.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace raptor::test::countryside {
namespace {

template <typename Entry>
Entry entryNamed(const std::vector<Entry>& entries, const std::string& name) {
    return entries.at(std::ranges::find(entries, name, &Entry::name) - entries.begin());
}

/// A game with what was learnt from it, for painting on levels that it has not seen.
struct Workshop {
    explicit Workshop(Project opened) : project(std::move(opened)), learnt(TerrainModel::learn(project)) {}

    Material material(const std::string& name) const { return entryNamed(findMaterials(learnt, 0), name); }
    Level blank(const std::string& name) const {
        Level level;
        level.cells.fill(material(name).representative());
        return level;
    }
    Level covered(const Level& level, const CellSet& area, const std::string& name) const {
        return painted(level, paintMaterial(learnt, {"", level}, area, material(name)));
    }
    Level lined(const Level& level, const CellSet& stroke, const std::string& name) const {
        return painted(level, paintSmart(learnt, {"", level}, stroke, entryNamed(findLines(learnt, 0), name).tile));
    }
    Level built(const Level& level, const Structure& structure, CellPos origin) const {
        return painted(level, placeStructure(learnt, {"", level}, structure, origin));
    }
    int seamsIn(const Level& level) const { return countOf(findSeams(learnt, {"", level})); }
    CellSet targetsIn(const Level& level) const {
        const Banks banks(project);
        std::vector<CellPos> cells = CellSet::all().cells();
        std::erase_if(cells, [&](CellPos pos) { return !banks.isDestructible(level.at(pos)); });
        return CellSet::of(cells);
    }

    Project project;
    TerrainModel learnt;
};

const Workshop& demoWorkshop() {
    static const Workshop workshop(makeDemoGame());
    return workshop;
}

bool agreeIn(const CellSet& area, const Level& a, const Level& b) {
    return copyPattern(a, area) == copyPattern(b, area);
}

Level meadowWithHouse() {
    Level level = meadow();
    for (int part = 0; part < 4; ++part) {
        level.at({3 + part % 2, 10 + part / 2}) = Cell::of(house + part, 0);
    }
    return level;
}

TEST(Buildings, StayWhenALineStartsAtThemOrPassesBy) {
    const Workshop shop(game());
    const Level before = meadowWithHouse();
    for (const CellSet& stroke : {rect(4, 10, 5, 1), rect(5, 6, 1, 10), rect(0, 11, 9, 1)}) {
        const Level after = shop.lined(before, stroke, "Road");
        EXPECT_TRUE(agreeIn(rect(3, 10, 2, 2), before, after));
        for (const CellPos pos : (stroke - rect(2, 10, 4, 2)).cells()) {
            EXPECT_TRUE(after.at(pos).tile > road && after.at(pos).tile < house);
        }
    }
}

TEST(Buildings, StayWholeOrGoWholeUnderAMaterial) {
    const Workshop shop(game());
    const Level before = meadowWithHouse();
    const Level grazed = shop.covered(before, rect(4, 7, 4, 8), "Water");
    EXPECT_TRUE(agreeIn(rect(3, 10, 2, 2), before, grazed));
    EXPECT_EQ(grazed.at({7, 10}).tile, water);
    EXPECT_EQ(brokenEdges(grazed), 0);
    EXPECT_EQ(shop.covered(before, rect(2, 9, 4, 4), "Grass"), meadow());
}

TEST(Buildings, OfTheSharewareOutlastPipesAndRoads) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Workshop shop(readProject(referenceData("shareware")));
    const Level& before = *shop.project.level("MAP3G1_MAP");
    const CellSet targets = shop.targetsIn(before);
    const std::vector<CellPos> cells = targets.cells();
    ASSERT_GT(cells.size(), 20U);
    int changed = 0;
    for (std::size_t i = 0; i < cells.size(); i += cells.size() / 3) {
        const CellPos pos = cells[i];
        for (const Level& after : {shop.lined(before, rect(pos.column - 2, pos.row, 5, 1), "Pipe"),
                                   shop.lined(before, rect(pos.column - 1, pos.row - 2, 1, 5), "Road")}) {
            changed += after != before;
            EXPECT_TRUE(agreeIn(targets, before, after)) << pos.row;
        }
    }
    EXPECT_GE(changed, 4);

    const Level paved = shop.lined(shop.blank("Ground"), rect(6, 0, 1, 12), "Road");
    const Level flooded =
        shop.covered(paved, materialArea(shop.learnt, {"", paved}, {0, 0}) & rect(0, 0, 9, 10), "Grass");
    EXPECT_TRUE(agreeIn(rect(5, 0, 3, 12), paved, flooded));
    EXPECT_NE(flooded, paved);
}

TEST(Lines, AreListedOnceForEachKind) {
    const std::vector<TerrainLine> lines = findLines(model(), 0);
    ASSERT_EQ(lines.size(), 1U);
    EXPECT_EQ(lines[0].name, "Road");
    EXPECT_EQ(lines[0].tile, Cell::of(road + 5, 0));
    EXPECT_TRUE(findLines(model(), 1).empty());
}

TEST(Lines, JoinAndCrossTheLineThatIsThere) {
    const Workshop shop(game());
    const Level across = shop.lined(meadow(), rect(0, 10, 9, 1), "Road");
    const Level after = shop.lined(shop.lined(across, rect(2, 7, 1, 7), "Road"), rect(6, 10, 1, 4), "Road");
    EXPECT_EQ(after.at({2, 10}).tile, road + 15);
    EXPECT_EQ(after.at({6, 10}).tile, road + 1 + 2 + 4);
    EXPECT_EQ(brokenEdges(after), 0);
}

TEST(Lines, TakeOnTheGroundAndBridgeWater) {
    const Workshop& shop = demoWorkshop();
    const CellSet bend = rect(2, 5, 1, 4) | rect(2, 8, 5, 1);
    for (const char* ground : {"Grass", "Sand"}) {
        const Level lake = shop.covered(shop.blank(ground), rect(2, 20, 5, 5), "Water");
        const CellSet stroke = bend | rect(4, 6, 1, 5) | rect(0, 22, 9, 1);
        const TilePattern change = paintSmart(shop.learnt, {"", lake}, stroke, findLines(shop.learnt, 0).at(0).tile);
        EXPECT_EQ(change.footprint({0, 0}), stroke) << ground;
        EXPECT_EQ(shop.seamsIn(painted(lake, change)), 0) << ground;
    }
}

TEST(FloodFill, TakesEveryVariantOfAMaterial) {
    const Workshop& shop = demoWorkshop();
    Level level = shop.blank("Water");
    const CellSet island = rect(2, 10, 4, 5);
    fillWithMix(level, island, shop.material("Grass").tiles, 1);
    ASSERT_NE(floodCells(level, {3, 12}), island);
    EXPECT_EQ(materialArea(shop.learnt, {"", level}, {3, 12}), island);
    EXPECT_TRUE(materialArea(shop.learnt, {"", level}, {-1, 12}).isEmpty());
}

TEST(FloodFill, PutsTheShoreInsideARingRoad) {
    const Workshop shop(game());
    const CellSet ring = rectangleCells({1, 10}, {7, 16}, ShapeFill::Outline);
    const Level before = shop.lined(meadow(), ring, "Road");
    const Level after = shop.covered(before, materialArea(shop.learnt, {"", before}, {4, 13}), "Water");
    EXPECT_TRUE(agreeIn(ring, before, after));
    EXPECT_EQ(cellsWithTile(after, Cell::of(water, 0)), rect(3, 12, 3, 3));
    EXPECT_EQ(brokenEdges(after), 0);
}

TEST(Scatter, DotsOnlyTheGroundThatItWasDrawnFor) {
    const Workshop& shop = demoWorkshop();
    const Scatter bushes = entryNamed(findScatter(shop.learnt, 0), "Bushes");
    const Level level = shop.covered(shop.blank("Grass"), rect(0, 0, 9, 5), "Water");
    const auto dotted = [&](const CellSet& stroke, std::uint32_t seed) {
        return paintScatter(shop.learnt, {"", level}, stroke, bushes, seed);
    };
    const CellSet land = rect(0, 6, 9, 24);
    const TilePattern change = dotted(rect(0, 0, 9, 30), 1);
    const CellSet dots = change.footprint({0, 0});
    EXPECT_TRUE((dots - land).isEmpty());
    EXPECT_GT(dots.count(), land.count() / 10);
    EXPECT_LT(dots.count(), land.count() / 3);
    EXPECT_EQ(shop.seamsIn(painted(level, change)), 0);
    EXPECT_NE(dotted(land, 2).footprint({0, 0}), dots);
    EXPECT_EQ(dotted(rect(0, 6, 9, 9), 1).footprint({0, 0}), dots & rect(0, 6, 9, 9));
    EXPECT_EQ(dotted(rect(4, 40, 1, 1), 1).tiles().size(), 1U);
}

TEST(PlacedStructure, TakesOnTheGround) {
    const Workshop& shop = demoWorkshop();
    const std::vector<Structure> structures = findStructures(shop.learnt, 0);
    // The largest is a walled base, and the bank has its wall on both grounds.
    const Structure& base = structures.at(0);
    const CellSet footprint = base.pattern.footprint({0, 10});
    std::vector<TilePattern> results;
    for (const char* ground : {"Grass", "Sand"}) {
        const Level before = shop.blank(ground);
        const Level after = shop.built(before, base, {0, 10});
        EXPECT_TRUE(agreeIn(CellSet::all() - footprint, before, after)) << ground;
        EXPECT_FALSE(shop.targetsIn(after).isEmpty()) << ground;
        EXPECT_EQ(shop.seamsIn(after), 0) << ground;
        results.push_back(copyPattern(after, footprint));
    }
    EXPECT_NE(results[0], results[1]);
}

TEST(PlacedStructure, GetsAShoreAtSeaAndIsCutAtTheBorder) {
    const Workshop shop(game());
    const Structure home{copyPattern(meadowWithHouse(), rect(3, 10, 2, 2))};
    const Level island = shop.built(shop.blank("Water"), home, {3, 10});
    EXPECT_TRUE(agreeIn(rect(3, 10, 2, 2), island, meadowWithHouse()));
    EXPECT_EQ(brokenEdges(island), 0);
    EXPECT_EQ(shop.targetsIn(shop.built(meadow(), home, {8, 10})), rect(8, 10, 1, 2));
    EXPECT_EQ(shop.built(meadow(), home, {20, 10}), meadow());
}

TEST(Structures, ThatAreShownKeepTheirPlacesUnderEdits) {
    const std::vector<Structure> shown = findStructures(model(), 0);
    Project project = game();
    editLevel(project, map,
              [](Level& level) { level = Workshop(game()).covered(meadowWithHouse(), rect(2, 30, 4, 6), "Water"); });
    const TerrainModel relearnt = TerrainModel::learn(project);
    const std::vector<Structure> merged = mergeStructures(relearnt, shown, findStructures(relearnt, 0));
    ASSERT_GT(merged.size(), shown.size());
    for (std::size_t i = 0; i < shown.size(); ++i) {
        EXPECT_EQ(merged[i].pattern, shown[i].pattern) << i;
    }
    EXPECT_EQ(mergeStructures(relearnt, merged, findStructures(relearnt, 0)).size(), merged.size());
}

} // namespace
} // namespace raptor::test::countryside
