#include "core/check/Checker.h"
#include "core/files/Images.h"
#include "tests/window_support/WindowTest.h"

#include <QScrollBar>
#include <QSplitter>
#include <QTest>

namespace raptor::test {
namespace {

using enum Command;
using Levels = WindowTest;

TEST_F(Levels, CopySwapAndNew) {
    openSmall();
    watchModel("Levels");
    const Bytes first = encodeLevel(level());
    run(CopyLevel);
    pushButton("Copy");
    EXPECT_EQ(selection().map(), "MAP3G1_MAP");
    EXPECT_EQ(encodeLevel(level()), first);
    EXPECT_EQ(rowsOf("Levels").back(), "Bravo Sector, wave 3");

    run(SwapLevels);
    choose("Wave", "wave 2");
    pushButton("Swap");
    EXPECT_EQ(encodeLevel(*project().level("MAP2G1_MAP")), first);
    EXPECT_EQ(project().level("MAP3G1_MAP")->actorCount(), 1);
    run(Undo);
    run(Undo);
    EXPECT_EQ(project(), smallGame());
}

TEST_F(Levels, ANewLevelSaysThatItReplacesAWave) {
    openSmall();
    run(NewLevel);
    choose("Wave", "wave 1");
    EXPECT_TRUE(showsLabel("replaces Bravo Sector, wave 1, with its terrain and 5 actors"));
    pushButton("Replace Wave 1");
    EXPECT_EQ(level().actorCount(), 1);
}

TEST_F(Levels, UndoingANewLevelSelectsNoneOfTheOldActors) {
    openSmall();
    run(NewLevel);
    choose("Wave", "wave 1");
    pushButton("Replace Wave 1");
    run(SelectActorsTool);
    run(SelectAll);
    const ActorId placeholder = *selection().actors().begin();
    run(Undo);
    EXPECT_EQ(level().actorCount(), 5);
    EXPECT_FALSE(selection().actors().contains(placeholder));
}

TEST_F(Levels, ANewLevelIsPlayableAtOnce) {
    openDemo();
    pickTile(1);
    run(NewLevel);
    pushButton("Create");
    EXPECT_EQ(selection().map(), "MAP4G1_MAP");
    EXPECT_EQ(cellsOf(1), CellSet::all());
    session().problems.checkNow();
    EXPECT_EQ(session().problems.count(Severity::Error) + session().problems.count(Severity::Warning), 0);
}

TEST_F(Levels, TheMinimapScrollsAndEachLevelKeepsItsPlace) {
    openSmall();
    const auto middleRow = [this] { return editor->canvas().visibleArea().center().y() / tileSize; };
    click(control("Minimap"));
    EXPECT_NEAR(middleRow(), 75, 5);
    run(NextLevel);
    EXPECT_GT(middleRow(), 130);
    run(PreviousLevel);
    EXPECT_NEAR(middleRow(), 75, 5);
    restart();
    run(OpenFolder, {gameFolder()});
    EXPECT_NEAR(middleRow(), 75, 5);
}

TEST_F(Levels, SpaceDragPansWithoutPainting) {
    openSmall();
    pickTile(2);
    hover(cell(4, 135));
    const double before = editor->canvas().visibleArea().top();
    QTest::keyPress(editor->window.windowHandle(), Qt::Key_Space);
    drag(cell(4, 135), cell(4, 137));
    QTest::keyRelease(editor->window.windowHandle(), Qt::Key_Space);
    EXPECT_NEAR(editor->canvas().visibleArea().top(), before - 2 * tileSize, 1);
    EXPECT_EQ(steps(), 0);
}

TEST_F(Levels, EachOverlayChangesThePictureOnly) {
    openSmall();
    pickTile(4);
    click(cell(0, 102));
    // The map's height follows what the check finds.
    problems();
    editor->canvas().centreOn(100 * tileSize);
    const auto picture = [this] {
        hover(control("Levels"));
        return editor->canvas().viewport()->grab().toImage();
    };
    const QImage plain = picture();
    for (const Command overlay :
         {Grid, OverlayActors, OverlayGroups, OverlayLabels, OverlayDestructible, OverlayDestroyed}) {
        run(overlay);
        EXPECT_NE(picture(), plain) << editor->actions.title(overlay).toStdString();
        run(overlay);
        EXPECT_EQ(picture(), plain);
    }
    EXPECT_EQ(steps(), 1);
}

TEST_F(Levels, WaterMoves) {
    Project game = smallGame();
    Picture water = Picture::blank(PictureKind::Block, tileSize, tileSize);
    std::ranges::fill(water.pixels, 241);
    game.replaceBytes(*Bank(game, 0).tileId(0), encodePicture(water));
    open(game);
    run(OverlayWater);
    std::set<QRgb> colours;
    waitUntil([&] {
        colours.insert(editor->canvas().viewport()->grab().toImage().pixel(200, 100));
        return colours.size() >= 3;
    });
    EXPECT_EQ(project(), game);
}

TEST_F(Levels, FindsAndReplacesAType) {
    openSmall();
    run(SelectActorsTool);
    click(cell(4, 20));
    run(FindUses);
    EXPECT_EQ(rowsOf("Levels that use it").size(), 2);
    choose("Replacement type", "TURRET");
    pushButton("Replace in Selected Level");
    EXPECT_EQ(differences(smallGame(), project()), QStringList("MAP1G1_MAP"));
    pushButton("Replace in All Levels");
    EXPECT_EQ(project().level("MAP2G1_MAP")->actors()[0].type, 2);
    EXPECT_EQ(rowsOf("Levels that use it").size(), 0);
}

TEST_F(Levels, FindsAndReplacesATile) {
    openSmall();
    run(FindUses);
    EXPECT_TRUE(mentions(rowsOf("Levels that use it"), "1350 cells"));
    pushButton("Replacement tile");
    key("Right");
    pushButton("Choose");
    pushButton("Replace in All Levels");
    EXPECT_EQ(cellsOf(1), CellSet::all());
    EXPECT_EQ(steps(), 1);
}

TEST_F(Levels, ExportsAPictureAndExchangesJson) {
    openSmall();
    run(ExportLevelPicture, {path("level.png")});
    EXPECT_EQ(QImage(path("level.png")).size(), QSize(288, 4800));
    run(ExportLevel, {path("level.json")});
    run(NextLevel);
    run(ImportLevel, {path("level.json")});
    EXPECT_EQ(encodeLevel(level()), encodeLevel(*project().level("MAP1G1_MAP")));
}

TEST_F(Levels, UndoShowsThePlaceAndTheHistoryTravels) {
    openSmall();
    pickTile(2);
    click(cell(1, 30));
    placeAt({{1, 135}});
    run(History);
    EXPECT_EQ(rowsOf("History"), QStringList({"Opened", "Paint", "Place Actor"}));
    click(rowOf("History", "Paint"));
    run(NextLevel);
    run(ShowMusic);
    run(Undo);
    EXPECT_EQ(project(), smallGame());
    EXPECT_EQ(selection().map(), "MAP1G1_MAP");
    EXPECT_TRUE(editor->canvas().isVisible());
    EXPECT_TRUE(editor->canvas().visibleArea().contains(MapTransform().rectOf(CellPos{1, 30})));
}

} // namespace
} // namespace raptor::test
