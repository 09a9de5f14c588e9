#include "core/edit/Shapes.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/shared/TileGrid.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace raptor::test {
namespace {

using enum Command;

CellSet block(int column, int row, int width, int height) {
    return CellSet::of(CellRect{column, row, width, height});
}

class TileTools : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        openBlank();
        pickTile(2);
    }

    void paintBlock(CellPos from, CellPos to) {
        run(ShapeTool);
        drag(editor->cell(from), editor->cell(to));
    }

    void select(CellPos from, CellPos to) {
        run(SelectTilesTool);
        drag(editor->cell(from), editor->cell(to));
    }
};

TEST_F(TileTools, AFastStrokeSkipsNoCell) {
    drag(cell(0, 134), cell(8, 134));
    EXPECT_EQ(cellsOf(2), block(0, 134, 9, 1));
    EXPECT_EQ(steps(), 1);
}

TEST_F(TileTools, ShiftDrawsALineFromTheLastStroke) {
    click(cell(1, 133));
    click(cell(1, 138), Qt::ShiftModifier);
    EXPECT_EQ(cellsOf(2), block(1, 133, 1, 6));
}

TEST_F(TileTools, RightDragPicksABrushWithAGhost) {
    click(cell(0, 133));
    pickTile(3);
    click(cell(1, 133));
    drag(cell(0, 133), cell(1, 133), {}, Qt::RightButton);
    hover(cell(5, 136));
    EXPECT_EQ(editor->canvas().tools().overlay().outline, block(4, 136, 2, 1));
    click(cell(5, 136));
    EXPECT_EQ(level().at({4, 136}).tile, 2);
    EXPECT_EQ(level().at({5, 136}).tile, 3);
}

TEST_F(TileTools, APaletteDragMakesABrushOrAMix) {
    auto& palette = control<TileGrid>("Tile palette");
    drag({palette, palette.rectOf(Cell::of(5, 0)).center()}, {palette, palette.rectOf(Cell::of(7, 0)).center()});
    click(cell(4, 139));
    EXPECT_EQ(cellsOf(5) | cellsOf(6) | cellsOf(7), block(3, 139, 3, 1));

    run(RandomMix);
    run(FillTool);
    click(cell(0, 135));
    EXPECT_TRUE(cellsOf(0).isEmpty());
    for (const int tile : {5, 6, 7}) {
        EXPECT_NEAR(cellsOf(tile).count(), 450, 150);
    }
}

TEST_F(TileTools, ShapesAndFloodFill) {
    run(HollowShapes);
    paintBlock({1, 133}, {5, 137});
    EXPECT_EQ(cellsOf(2), block(1, 133, 5, 5) - block(2, 134, 3, 3));
    run(FillTool);
    pickTile(3);
    click(cell(3, 135));
    EXPECT_EQ(cellsOf(3), block(2, 134, 3, 3));

    run(HollowShapes);
    run(RoundShapes);
    pickTile(6);
    paintBlock({1, 133}, {7, 139});
    EXPECT_TRUE(cellsOf(6).contains({4, 133}));
    EXPECT_TRUE(cellsOf(6).contains({4, 136}));
    EXPECT_FALSE(cellsOf(6).contains({1, 133}));
}

TEST_F(TileTools, SelectsByRectangleWandAndSameTile) {
    paintBlock({0, 133}, {1, 134});
    paintBlock({5, 136}, {6, 136});
    run(WandTool);
    click(cell(0, 133));
    EXPECT_EQ(selection().cells(), block(0, 133, 2, 2));
    run(SameTileTool);
    click(cell(5, 136));
    EXPECT_EQ(selection().cells(), cellsOf(2));
    run(SelectTilesTool);
    drag(cell(0, 133), cell(0, 134), Qt::ControlModifier);
    drag(cell(8, 138), cell(8, 139), Qt::ShiftModifier);
    const CellSet expected = block(1, 133, 1, 2) | block(5, 136, 2, 1) | block(8, 138, 1, 2);
    pickTile(7);
    run(FillSelection);
    EXPECT_EQ(cellsOf(7), expected);
}

TEST_F(TileTools, MovesASelectionWithOrWithoutItsActors) {
    paintBlock({0, 133}, {1, 134});
    placeAt({{1, 134}});
    select({0, 133}, {1, 134});
    drag(cell(0, 133), cell(3, 135));
    EXPECT_EQ(cellsOf(2), block(3, 135, 2, 2));
    EXPECT_EQ(places(), (std::vector<CellPos>{{4, 136}}));

    run(CarryActors);
    const int before = steps();
    key("Right");
    key("Right");
    EXPECT_EQ(cellsOf(2), block(5, 135, 2, 2));
    EXPECT_EQ(places(), (std::vector<CellPos>{{4, 136}}));
    EXPECT_EQ(steps(), before + 1);
}

TEST_F(TileTools, CutsAndPastesAcrossLevelsAndEditors) {
    paintBlock({0, 133}, {2, 135});
    placeAt({{1, 134}});
    select({0, 133}, {2, 135});
    run(Cut);
    EXPECT_TRUE(cellsOf(2).isEmpty());
    EXPECT_EQ(level().actorCount(), 0);
    run(Save);

    restart();
    run(OpenFolder, {gameFolder()});
    run(NextLevel);
    run(Paste);
    click(cell(5, 136));
    EXPECT_EQ(selection().map(), "MAP2G1_MAP");
    EXPECT_EQ(cellsOf(2), block(4, 135, 3, 3));
    EXPECT_EQ(places(), (std::vector<CellPos>{{5, 136}, {4, 5}}));
}

TEST_F(TileTools, RowsMoveWithTheirActors) {
    click(cell(3, 134));
    placeAt({{3, 134}});
    const auto expectOn = [this](int row) {
        EXPECT_EQ(cellsOf(2), block(3, row, 1, 1));
        EXPECT_EQ(places(), (std::vector<CellPos>{{3, row}}));
    };
    run(InsertRows);
    fillIn("Row", "137");
    enter("Number of rows", "4");
    expectOn(130);
    run(DeleteRows);
    fillIn("Row", "135");
    enter("Number of rows", "1");
    expectOn(131);
    run(ShiftRows);
    fillIn("Number of rows", "-11");
    expectOn(120);
    key("Esc");
    expectOn(131);
    EXPECT_EQ(steps(), 4);
}

TEST_F(TileTools, StampsAreKeptBetweenRuns) {
    paintBlock({0, 133}, {2, 133});
    placeAt({{1, 133}});
    select({0, 133}, {2, 133});
    run(SaveStamp, {"../<b>Fort"});
    key("Esc");
    pickTile(7);
    key("Ctrl+9");
    run(CloseGame, {"Discard"});

    restart();
    run(OpenFolder, {gameFolder()});
    showTab("Stamps");
    EXPECT_TRUE(mentions(rowsOf("Stamps"), "../<b>Fort"));
    click(control("Minimap"));
    key("1");
    click(cell(4, 136));
    key("9");
    click(cell(0, 138));
    EXPECT_EQ(cellsOf(2), block(3, 136, 3, 1));
    EXPECT_EQ(places(), (std::vector<CellPos>{{4, 136}}));
    EXPECT_EQ(cellsOf(7), block(0, 138, 1, 1));
}

TEST_F(TileTools, FillingASlotWithAKeptStampMovesItThere) {
    placeAt({{1, 133}});
    select({0, 133}, {2, 133});
    run(SaveStamp, {"Fort"});
    key("Ctrl+5");
    showTab("Stamps");
    const QStringList rows = rowsOf("Stamps");
    ASSERT_EQ(rows.size(), 1);
    EXPECT_TRUE(rows.front().startsWith("Fort\nKey 5"));
}

TEST_F(TileTools, ThePaletteFiltersAndRemembers) {
    click(cell(0, 135));
    const auto listed = [](const QString& name) {
        std::vector<int> tiles;
        std::ranges::transform(control<TileGrid>(name).tiles(), std::back_inserter(tiles), &Cell::tile);
        return tiles;
    };
    EXPECT_EQ(listed("Recent tiles"), (std::vector{2, 0}));
    choose("Which tiles to show", "Used in");
    EXPECT_EQ(listed("Tile palette"), (std::vector{0, 2}));
    choose("Which tiles to show", "Destructible");
    EXPECT_EQ(listed("Tile palette"), std::vector{4});
    choose("Which tiles to show", "Unused");
    EXPECT_EQ(listed("Tile palette"), (std::vector{1, 3, 4, 5, 6, 7}));

    enter("Tiles in a row", "2");
    auto& palette = control<TileGrid>("Tile palette");
    EXPECT_EQ(palette.rectOf(Cell::of(4, 0)).left(), palette.rectOf(Cell::of(1, 0)).left());
}

TEST_F(TileTools, TheKeyboardPaintsAndPlaces) {
    click(cell(1, 134));
    key("Right");
    key("Right");
    key("Return");
    run(ShapeTool);
    key("Down");
    key("Shift+Right");
    key("Down");
    key("Return");
    EXPECT_EQ(cellsOf(2), block(1, 134, 1, 1) | block(3, 134, 1, 1) | block(3, 135, 2, 2));
    EXPECT_EQ(steps(), 3);
    run(PlaceActorTool);
    key("Return");
    key("Ctrl+Left");
    key("Return");
    EXPECT_EQ(places(), (std::vector<CellPos>{{4, 136}, {3, 136}}));
}

TEST_F(TileTools, EveryDragIsOneStepAndEscCancelsIt) {
    paintBlock({1, 134}, {2, 135});
    pickTile(3);
    for (const Command tool : {SelectTilesTool, PlaceActorTool, BrushTool, FillTool, ShapeTool, SelectActorsTool}) {
        SCOPED_TRACE(editor->actions.title(tool).toStdString());
        if (tool == SelectTilesTool) {
            select({1, 134}, {2, 135});
        } else if (tool == SelectActorsTool) {
            placeAt({{1, 134}});
        }
        run(tool);
        const Project before = project();
        const int stepsBefore = steps();
        for (const bool cancels : {true, false}) {
            press(cell(1, 134));
            hover(cell(3, 136));
            hover(cell(6, 137));
            EXPECT_NE(project(), before);
            if (cancels) {
                key("Esc");
            }
            release(cell(6, 137));
            EXPECT_EQ(project() == before, cancels);
            EXPECT_EQ(steps(), stepsBefore + (cancels ? 0 : 1));
        }
        run(Undo);
        EXPECT_EQ(project(), before);
        key("Esc");
    }
}

} // namespace
} // namespace raptor::test
