#include "core/demo/DemoGame.h"
#include "core/edit/PathEdits.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/enemies/PathView.h"
#include "widgets/shared/TileGrid.h"

#include <QDir>
#include <QFile>

namespace raptor::test {
namespace {

using enum Command;

class EndToEnd : public WindowTest {
protected:
    void editSaveAndReopen() {
        const QString folder = session().store.game().folder;
        const Project original = project();
        const Bytes untouched = readFile((folder + "/FILE0000.GLB").toStdString());
        const int actors = level().actorCount();

        pickTile(3);
        drag(cell(0, 135), cell(8, 135));
        showTab("Enemies");
        choose("Which enemies to show", "Air");
        click(rowOf("Enemy palette", "_PIC"));
        click(cell(1, 133));
        const int type = selection().type().type;

        run(EditType);
        enter("Hit points", "777");
        auto& path = control<PathView>("Flight path");
        const int last = enemy(type).numflight - 1;
        const QPoint moved = path.handles().back() + QPoint(40, -20);
        drag({path, path.widgetPoint(last)}, {path, path.toWidget().map(QPointF(moved))});

        run(ShowTiles);
        ASSERT_FALSE(session().banks().isDestructible(Cell::of(3, 0)));
        pushButton("Make Destructible…");
        auto& wrecks = control<TileGrid>("Tiles");
        click({wrecks, wrecks.rectOf(Cell::of(6, 0)).center()});
        pushButton("Choose");

        run(Save);
        EXPECT_FALSE(editor->window.isWindowModified());
        restart();
        click(rowOf("Your games", QDir(folder).dirName()));

        EXPECT_EQ(differences(original, project()), QStringList({"FLATSG1_ITM", "MAP1G1_MAP", "SPRITE1_ITM"}));
        EXPECT_EQ(readFile((folder + "/FILE0000.GLB").toStdString()), untouched);
        EXPECT_EQ(cellsOf(3) & CellSet::of(CellRect{0, 135, 9, 1}), CellSet::of(CellRect{0, 135, 9, 1}));
        EXPECT_EQ(level().actorCount(), actors + 1);
        EXPECT_TRUE(std::ranges::any_of(level().actors(), [&](const Actor& actor) {
            return actor.type == type && placeOf(actor) == CellPos{1, 133};
        }));
        EXPECT_EQ(enemy(type).hits, 777);
        EXPECT_NEAR(enemy(type).flightx[last], moved.x(), 2);
        EXPECT_NEAR(enemy(type).flighty[last], moved.y(), 2);
        EXPECT_EQ(session().banks().tileRecord(Cell::of(3, 0))->linkflat, 6);
        EXPECT_EQ(openGame(folder + "/editor-backups/original").project, original);
    }
};

TEST_F(EndToEnd, OnTheShareware) {
    REQUIRE_REFERENCE_DATA("shareware");
    openCopyOf(reference("shareware"));
    editSaveAndReopen();
}

TEST_F(EndToEnd, OnTheDemoGame) {
    pushButton("Open the Demo Game");
    editSaveAndReopen();
}

TEST_F(EndToEnd, UndoAndSaveGivesTheOriginalFile) {
    openSmall();
    const std::string file = (gameFolder() + "/FILE0001.GLB").toStdString();
    const Bytes original = readFile(file);
    pickTile(2);
    click(cell(1, 135));
    run(Save);
    EXPECT_NE(readFile(file), original);
    run(Undo);
    EXPECT_TRUE(editor->window.isWindowModified());
    run(Save);
    EXPECT_EQ(readFile(file), original);
}

TEST_F(EndToEnd, OpensADroppedArchiveInAnyLetterCase) {
    openSmall();
    run(CloseGame);
    ASSERT_TRUE(QFile::rename(gameFolder() + "/FILE0001.GLB", gameFolder() + "/file0001.glb"));
    dropFiles({gameFolder() + "/file0001.glb"});
    pickTile(2);
    click(cell(1, 135));
    run(Save);
    EXPECT_EQ(QDir(gameFolder()).entryList(QDir::Files | QDir::Hidden), QStringList({"FILE0000.GLB", "file0001.glb"}));
    EXPECT_EQ(onDisk(), project());
}

TEST_F(EndToEnd, AForeignFileIsNamedAndTheOpenGameStays) {
    openSmall();
    writeFileAtomically(path("other/FILE0001.GLB"), Bytes(100, 'x'));
    run(OpenArchive, {path("other/FILE0001.GLB")});
    EXPECT_TRUE(mentions(takeErrors(), "FILE0001.GLB"));
    EXPECT_EQ(project(), smallGame());
}

TEST_F(EndToEnd, ADamagedLevelLeavesTheOthersWorking) {
    Project game = smallGame();
    game.replaceBytes(*game.find("MAP1G1_MAP"), {1, 2, 3});
    open(game);
    click(cell(1, 135));
    EXPECT_EQ(steps(), 0);
    click(rowOf("Levels", "wave 2"));
    pickTile(2);
    click(cell(1, 135));
    EXPECT_EQ(differences(game, project()), QStringList("MAP2G1_MAP"));
}

TEST_F(EndToEnd, ClosingAsksAboutUnsavedWork) {
    openSmall();
    pickTile(2);
    click(cell(1, 135));
    run(Quit, {"Cancel"});
    EXPECT_TRUE(editor->window.isVisible());
    run(Quit, {"Save"});
    EXPECT_FALSE(editor->window.isVisible());
    EXPECT_EQ(differences(smallGame(), onDisk()), QStringList("MAP1G1_MAP"));
}

TEST_F(EndToEnd, SaveAsWritesAWholeGameAndLeavesTheOldOne) {
    openSmall();
    writeFileAtomically(gameFolder() + "/SETUP.INI", Bytes{'x'});
    pickTile(2);
    click(cell(1, 135));
    run(SaveAs, {path("copy")});
    EXPECT_EQ(openGame(path("copy")).project, project());
    EXPECT_TRUE(QFile::exists(path("copy/SETUP.INI")));
    EXPECT_EQ(onDisk(), smallGame());
}

TEST_F(EndToEnd, NothingOfAnotherGameCarriesOver) {
    openSmall();
    const QStringList found = problems();
    editor->canvas().centreOn(135 * tileSize);
    const QImage before = editor->canvas().grab().toImage();
    openDemo();
    pickTile(100);
    click(cell(1, 135));
    run(OpenFolder, {gameFolder(), "Discard"});
    EXPECT_EQ(project(), smallGame());
    EXPECT_FALSE(editor->actions[Undo]->isEnabled());
    EXPECT_EQ(selection().brush().pattern.tiles(), std::vector{Cell()});
    hover(control("Levels"));
    EXPECT_EQ(problems(), found);
    editor->canvas().centreOn(135 * tileSize);
    EXPECT_EQ(editor->canvas().grab().toImage(), before);
}

} // namespace
} // namespace raptor::test
