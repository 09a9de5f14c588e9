#include "core/terrain/Seams.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/kit/Strings.h"
#include "widgets/shared/TileGrid.h"

#include <QAbstractButton>
#include <QComboBox>

namespace raptor::test {
namespace {

using enum Command;

class Terrain : public WindowTest {
protected:
    /// A new level of grass, with what was learnt from the demo's three.
    void SetUp() override {
        WindowTest::SetUp();
        openDemo();
        waitUntil([this] { return session().terrain.model(); });
        pickTile(0);
        run(NewLevel);
        pushButton("Create");
    }

    int seamCount() { return countOf(findSeams(*session().terrain.model(), {selection().map(), level()})); }

    void takeWater() {
        showTab("Terrain");
        waitUntil([] { return !rowsOf("Materials").isEmpty(); });
        click(rowOf("Materials", "Water"));
    }

    /// One cell of open water, with no shore.
    void dropWaterAt(CellPos pos) {
        takeWater();
        pickTile(std::get<Material>(selection().terrain()).representative().tile);
        run(BrushTool);
        click(editor->cell(pos));
    }
};

TEST_F(Terrain, TheSmartBrushMakesAShore) {
    takeWater();
    const std::vector<Cell> water = std::get<Material>(selection().terrain()).tiles;
    drag(cell(3, 135), cell(5, 135));
    EXPECT_EQ(std::ranges::count(water, level().at({4, 135})), 1);
    EXPECT_NE(level().at({4, 134}).tile, 0);
    EXPECT_EQ(seamCount(), 0);
    EXPECT_EQ(steps(), 2);
}

TEST_F(Terrain, ShapeAndFloodFillPaintTheMaterialWithItsShore) {
    takeWater();
    const std::vector<Cell> water = std::get<Material>(selection().terrain()).tiles;
    const auto isWater = [&](CellPos pos) { return std::ranges::count(water, level().at(pos)) == 1; };
    run(ShapeTool);
    drag(cell(2, 133), cell(5, 136));
    EXPECT_TRUE(isWater({2, 133}) && isWater({5, 136}));
    EXPECT_FALSE(isWater({8, 133}));
    EXPECT_EQ(seamCount(), 0);

    run(FillTool);
    click(rowOf("Materials", "Grass"));
    EXPECT_EQ(selection().tool(), ToolId::Fill);
    click(cell(3, 134));
    EXPECT_TRUE(std::ranges::none_of(CellSet::all().cells(), isWater));
    EXPECT_EQ(seamCount(), 0);
}

TEST_F(Terrain, TheBrushHasASize) {
    pickTile(1);
    run(BrushTool);
    run(LargerBrush);
    run(LargerBrush);
    click(cell(4, 135));
    EXPECT_EQ(cellsOf(1), CellSet::of(CellRect{3, 134, 3, 3}));
    run(SmallerBrush);
    EXPECT_EQ(selection().brushSize(), 2);
}

TEST_F(Terrain, RoadsAndScatterAreEntriesOfTheTab) {
    takeWater();
    click(rowOf("Materials", "Road"));
    drag(cell(1, 139), cell(1, 133));
    EXPECT_TRUE((cellsOf(0) & CellSet::of(CellRect{1, 133, 1, 7})).isEmpty());
    EXPECT_EQ(seamCount(), 0);

    const Level before = level();
    click(rowOf("Materials", coreText(findScatter(*session().terrain.model(), 0).at(0).name)));
    run(ShapeTool);
    drag(cell(0, 133), cell(8, 139));
    EXPECT_GT(changedCells(before, level()).count(), 0);
    EXPECT_LT(changedCells(before, level()).count(), 40);
    EXPECT_EQ(level().at({1, 136}), before.at({1, 136}));
}

TEST_F(Terrain, ARoadTurnsWithThePointerEvenFromAPieceThatNoLevelUses) {
    constexpr int unusedStraight = 135;
    constexpr int upAndRight = 136;
    constexpr int downAndLeft = 130;
    pickTile(unusedStraight);
    run(SmartBrushTool);
    press(cell(6, 139));
    hover(cell(6, 136));
    hover(cell(5, 136));
    hover(cell(5, 133));
    release(cell(5, 133));
    EXPECT_EQ(level().at({5, 136}).tile, upAndRight);
    EXPECT_EQ(level().at({6, 136}).tile, downAndLeft);
    EXPECT_EQ(seamCount(), 0);
}

TEST_F(Terrain, SuggestionsCycleAndTheBestOneFits) {
    dropWaterAt({4, 135});
    run(SuggestTool);
    hover(cell(4, 135));
    const auto ghost = [this] { return editor->canvas().tools().overlay().ghost.pattern.tiles().at(0); };
    const Cell best = ghost();
    run(NextSuggestion);
    EXPECT_NE(ghost(), best);
    wheel(cell(4, 135), 1);
    EXPECT_EQ(ghost(), best);
    EXPECT_GT(seamCount(), 0);
    click(cell(4, 135));
    EXPECT_EQ(level().at({4, 135}), best);
    EXPECT_EQ(seamCount(), 0);
}

TEST_F(Terrain, ASeamIsMarkedAndAClickMendsIt) {
    dropWaterAt({4, 135});
    run(OverlaySeams);
    MapCanvas& canvas = editor->canvas();
    waitUntil([&] { return canvas.seams().seams().size() == 4; });
    const QRectF box = canvas.transform().rectOf(CellPos{4, 135});
    const Spot dot(canvas, QPointF(box.right(), box.center().y()));
    drag(dot, cell(7, 135));
    EXPECT_EQ(session().document.history().undoText(), "Paint");
    run(Undo);
    waitUntil([&] { return canvas.seams().seams().size() == 4; });
    click(dot);
    EXPECT_LT(seamCount(), 4);
    run(Undo);
    run(MendSeams);
    EXPECT_EQ(seamCount(), 0);
}

TEST_F(Terrain, DeletedTilesLeavePlainGround) {
    pickTile(143);
    run(ShapeTool);
    drag(cell(0, 133), cell(7, 139));
    run(SelectTilesTool);
    click(cell(4, 136));
    run(Delete);
    EXPECT_EQ(level().at({4, 136}).tile, 0);
}

TEST_F(Terrain, SmartFillTriesAnotherCancelsAndIsOneStep) {
    const Project before = project();
    const auto fill = [this] {
        run(SmartFill);
        EXPECT_EQ(control<QComboBox>("Style").currentText(), "Bravo Sector, wave 1");
        waitUntil([] { return control<QAbstractButton>("Keep").isEnabled(); });
        return project();
    };
    run(SelectTilesTool);
    drag(cell(0, 133), cell(8, 139));
    const Project first = fill();
    EXPECT_NE(first, before);
    pushButton("Try Another");
    waitUntil([] { return control<QAbstractButton>("Keep").isEnabled(); });
    EXPECT_NE(project(), first);
    key("Esc");
    EXPECT_EQ(project(), before);

    EXPECT_EQ(fill(), first);
    pushButton("Keep");
    EXPECT_EQ(steps(), 2);
    EXPECT_EQ(seamCount(), 0);
}

TEST_F(Terrain, StructuresAreStampsAndThePaletteSortsByLikeness) {
    showTab("Terrain");
    waitUntil([] { return !rowsOf("Structures").isEmpty(); });
    click(rowOf("Structures", ""));
    click(cell(4, 135));
    EXPECT_GE((CellSet::all() - cellsOf(0)).count(), 2);

    showTab("Tiles");
    const std::vector<Cell> plain = control<TileGrid>("Tile palette").tiles();
    choose("Which tiles to show", "likeness");
    EXPECT_NE(control<TileGrid>("Tile palette").tiles(), plain);
    EXPECT_TRUE(std::ranges::is_permutation(control<TileGrid>("Tile palette").tiles(), plain));
}

} // namespace
} // namespace raptor::test
