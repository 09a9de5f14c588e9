#include "core/edit/ActorEdits.h"
#include "core/edit/ClipCodec.h"
#include "core/edit/RowEdits.h"
#include "core/edit/Shapes.h"
#include "tests/core/edit/LevelText.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

std::string drawingOf(const CellSet& set) {
    const CellRect box = set.bounds();
    std::string text;
    for (const CellPos pos : CellSet::of(box).cells()) {
        text += set.contains(pos) ? "#" : ".";
        text += pos.column == box.bottomRight().column ? "/" : "";
    }
    return text;
}

TEST(Shapes, ALineSkipsNoCell) {
    const std::vector<CellPos> line = lineCells({8, 40}, {-2, 3});
    ASSERT_EQ(line.size(), 38U);
    EXPECT_EQ(line.back(), (CellPos{-2, 3}));
    for (std::size_t i = 1; i < line.size(); ++i) {
        EXPECT_EQ(line[i - 1].row - line[i].row, 1);
        EXPECT_LE(std::abs(line[i - 1].column - line[i].column), 1);
    }
}

TEST(Shapes, EllipsesAreRoundAndFillTheirBox) {
    EXPECT_EQ(drawingOf(ellipseCells({0, 0}, {2, 2})), ".#./###/.#./");
    EXPECT_EQ(drawingOf(ellipseCells({4, 4}, {0, 0}, ShapeFill::Outline)), ".###./#...#/#...#/#...#/.###./");
    for (const CellPos corner : CellSet::of(CellRect{0, 0, 9, 20}).cells()) {
        EXPECT_EQ(ellipseCells({0, 0}, corner).bounds(), CellRect::spanning({0, 0}, corner));
    }
}

TEST(Shapes, TheEdgeOfTheMapIsNoOutline) {
    EXPECT_EQ(drawingOf(rectangleCells({-3, 5}, {2, 7}, ShapeFill::Outline)), "###/..#/###/");
}

TEST(Shapes, AFloodStopsAtADiagonalWall) {
    Level level;
    fillCells(level, CellSet::of(lineCells({0, 2}, {2, 0})), water);
    EXPECT_EQ(drawingOf(floodCells(level, {0, 0})), "##/#./");
    EXPECT_EQ(floodCells(level, {8, 149}).count(), 1350 - 6);
    EXPECT_EQ(cellsWithTile(level, water).count(), 3);
    EXPECT_TRUE(floodCells(level, {9, 0}).isEmpty());
}

TEST(TilePattern, PaintsWhatIsPresentAndRepeatsInAllDirections) {
    const TilePattern checks{2, 2, {water, {}, {}, water}};
    Level level;
    level.cells.fill(grass);
    paintPattern(level, checks, {8, 149});
    EXPECT_EQ(cellsWithTile(level, grass).count(), 1349);
    fillWithPattern(level, rectangleCells({0, 0}, {3, 1}), checks, {5, 4});
    EXPECT_EQ(drawingOf(cellsWithTile(level, water) - CellSet::of(CellRect{8, 149, 1, 1})), ".#.#/#.#./");
}

TEST(TilePattern, AMixDependsOnlyOnSeedAndCell) {
    const std::array tiles{grass, grass, grass, water};
    const CellSet part = rectangleCells({2, 30}, {6, 60});
    Level whole;
    Level partial;
    fillWithMix(whole, CellSet::all(), tiles, 7);
    fillWithMix(partial, part, tiles, 7);
    EXPECT_EQ(cellsWithTile(partial, water), cellsWithTile(whole, water) & part);
    EXPECT_NEAR(cellsWithTile(whole, water).count(), 1350 / 4.0, 60);
    fillWithMix(partial, part, tiles, 8);
    EXPECT_NE(copyPattern(partial, part), copyPattern(whole, part));
}

Clip pondWithActors() {
    Level level = threeGroups();
    const CellSet pond = ellipseCells({3, 99}, {5, 101});
    fillCells(level, pond, water);
    const ActorIds actors = idsOf(level, {1, 2});
    EXPECT_EQ(clipOrigin(level, pond, actors), (CellPos{2, 99}));
    return copyClip(level, pond, actors);
}

TEST(Clip, PastesTilesAndGroupsInStep) {
    Level level;
    const ActorIds pasted = pasteClip(level, pondWithActors(), {1, 10});
    EXPECT_EQ(pasted, allActors(level));
    EXPECT_EQ(textOf(level), "1@1,11 2@3,10;");
    EXPECT_EQ(cellsWithTile(level, water), ellipseCells({2, 10}, {4, 12}));
}

TEST(Clip, AMovedAreaMayOverlapItselfAndStaysOnTheMap) {
    Level level = threeGroups();
    const CellSet area = rectangleCells({2, 99}, {5, 100});
    fillCells(level, area, water);
    EXPECT_EQ(moveArea(level, area, actorsOn(level, area), {8, 1}, grass), (CellOffset{3, 1}));
    EXPECT_EQ(cellsWithTile(level, water), area.translated({3, 1}));
    EXPECT_EQ(cellsWithTile(level, grass).count(), 7);
    EXPECT_EQ(textOf(level), "0@4,130.1@5,101 2@7,100 3@6,98;4@1,20.");
}

TEST(Clip, OneFromAnotherGameIsRefused) {
    const Project game = smallGame();
    Clip clip = pondWithActors();
    EXPECT_NO_THROW(validateClip(clip, game));
    clip.groups[0].actors[1].type = 3;
    EXPECT_EQ(errorOf([&] { validateClip(clip, game); }), "SPRITE1_ITM: there is no enemy type 3");
    clip.pattern.at(0, 0) = Cell{8, 0};
    EXPECT_EQ(errorOf([&] { validateClip(clip, game); }), "FLATSG1_ITM: there is no tile 8");
}

TEST(ClipCodec, RoundTripsAndRefusesAnythingElse) {
    Bytes bytes = encodeClip(pondWithActors());
    EXPECT_EQ(decodeClip(bytes), pondWithActors());
    EXPECT_EQ(decodeClip(encodeClip({})), Clip{});
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_THROW(decodeClip(ByteView(bytes).first(size)), Error);
        Bytes damaged = bytes;
        damaged[size] ^= 0xFF;
        errorOf([&] { EXPECT_EQ(encodeClip(decodeClip(damaged)), damaged); });
    }
    bytes.push_back(0);
    EXPECT_TRUE(contains(errorOf([&] { decodeClip(bytes); }), "after the end"));
    bytes[4] = 2;
    EXPECT_TRUE(contains(errorOf([&] { decodeClip(bytes); }), "version 2"));
}

TEST(RowEdits, InsertingPushesTheTopOffTheMap) {
    Level level = threeGroups();
    level.at({4, 99}) = water;
    EXPECT_EQ(insertRows(level, 99, 21, grass), 1);
    EXPECT_EQ(textOf(level), "0@4,130.1@2,100 2@4,78 3@6,77;");
    EXPECT_EQ(level.at({4, 78}), water);
    EXPECT_EQ(cellsWithTile(level, grass), rectangleCells({0, 79}, {8, 99}));
}

TEST(RowEdits, DeletingPullsTheRowsAboveDown) {
    Level level = threeGroups();
    level.at({4, 99}) = water;
    EXPECT_EQ(deleteRows(level, 100, 5, grass), 1);
    EXPECT_EQ(textOf(level), "0@4,130.2@4,104 3@6,103;4@1,25.");
    EXPECT_EQ(level.at({4, 104}), water);
    EXPECT_EQ(cellsWithTile(level, grass), rectangleCells({0, 0}, {8, 4}));
}

TEST(RowEdits, ShiftingWrapsRoundAndBack) {
    Level level = threeGroups();
    level.at({4, 130}) = water;
    const Level before = level;
    shiftRows(level, 25);
    EXPECT_EQ(textOf(level), "1@2,125 2@4,124 3@6,123;4@1,45.0@4,5.");
    EXPECT_EQ(level.at({4, 5}), water);
    shiftRows(level, -25);
    EXPECT_EQ(level, before);
}

} // namespace
} // namespace raptor::test
