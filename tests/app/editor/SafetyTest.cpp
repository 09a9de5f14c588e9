#include "core/store/Recovery.h"
#include "core/store/Save.h"
#include "tests/window_support/WindowTest.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace raptor::test {
namespace {

using enum Command;

class Safety : public WindowTest {
protected:
    void paint(int tile, int column) {
        pickTile(tile);
        click(cell(column, 135));
    }

    /// As raptor-tool or a second editor would.
    void paintOutside(const char* map, CellPos pos = {8, 0}) {
        const Game game = openGame(gameFolder());
        Project edited = game.project;
        editLevel(edited, map, [pos](Level& level) { level.at(pos) = Cell::of(7, 0); });
        (void)saveGame(game, edited);
    }

    bool hasOutsidePaint(const char* map) { return project().level(map)->at({8, 0}).tile == 7; }
};

constexpr const char* victimVariable = "RAPTOR_TEST_VICTIM";

TEST_F(Safety, AKilledEditorGetsItsEditsBack) {
    if (const QString folder = qEnvironmentVariable(victimVariable); !folder.isEmpty()) {
        editor.emplace(folder + "/../home");
        run(OpenFolder, {folder});
        paint(2, 1);
        waitUntil([] { return false; });
    }
    (void)saveGameAs({}, smallGame(), gameFolder());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(victimVariable, gameFolder());
    // What the victim cannot clean up goes with this test's folder.
    environment.insert("TMPDIR", path(""));
    QProcess victim;
    victim.setProcessEnvironment(environment);
    victim.start(QCoreApplication::applicationFilePath(), {"--gtest_filter=Safety.AKilledEditorGetsItsEditsBack"});
    waitUntil([this] { return !QDir(path("home/recovery")).entryList({"*.recovery"}).isEmpty(); });
    EXPECT_TRUE(listRecoveries(path("home/recovery")).empty());
    victim.kill();
    victim.waitForFinished();

    editor->prompter.replies << "Restore";
    editor->window.greet();
    EXPECT_EQ(cellsOf(2).cells(), (std::vector<CellPos>{{1, 135}}));
    EXPECT_TRUE(editor->window.isWindowModified());
    run(Save);
    EXPECT_EQ(QDir(path("home/recovery")).entryList(QDir::Files), QStringList());
}

TEST_F(Safety, AFailedSaveKeepsTheWorkAndOffersSaveAs) {
    openSmall();
    paint(2, 1);
    QDir(gameFolder() + "/editor-backups").removeRecursively();
    writeFileAtomically(gameFolder() + "/editor-backups", Bytes{'x'});
    run(Quit, {"Save", "Cancel"});
    EXPECT_TRUE(mentions(heard(), "cannot write the game's backup"));
    EXPECT_TRUE(editor->window.isVisible());
    EXPECT_TRUE(editor->window.isWindowModified());
    EXPECT_EQ(onDisk(), smallGame());

    run(Save, {"Save As", path("elsewhere")});
    EXPECT_EQ(openGame(path("elsewhere")).project, project());
    EXPECT_FALSE(editor->window.isWindowModified());
}

TEST_F(Safety, AnOutsideChangeIsReloaded) {
    openSmall();
    paintOutside("MAP1G1_MAP");
    waitUntil([this] { return hasOutsidePaint("MAP1G1_MAP"); });
    EXPECT_FALSE(editor->window.isWindowModified());
}

TEST_F(Safety, AReloadLeavesNoEmptyStepToUndo) {
    openSmall();
    run(NextLevel);
    paint(2, 1);
    run(PreviousLevel);
    paint(3, 1);
    run(Save);
    paintOutside("MAP1G1_MAP", {1, 135});
    waitUntil([this] { return level().at({1, 135}).tile == 7; });
    run(Undo);
    EXPECT_EQ(differences(smallGame(), project()), QStringList("MAP1G1_MAP"));
    EXPECT_EQ(project().level("MAP1G1_MAP")->at({1, 135}).tile, 7);
}

TEST_F(Safety, BothSidesAreKeptAndUndoLeavesTheOthersChange) {
    openSmall();
    paint(2, 1);
    paintOutside("MAP2G1_MAP");
    editor->prompter.replies << "Keep Both";
    waitUntil([this] { return hasOutsidePaint("MAP2G1_MAP"); });
    EXPECT_EQ(cellsOf(2).count(), 1);
    run(Undo);
    EXPECT_EQ(cellsOf(2).count(), 0);
    EXPECT_TRUE(hasOutsidePaint("MAP2G1_MAP"));
}

TEST_F(Safety, SavingLooksAgainAndAConflictIsTheUsersToDecide) {
    openSmall();
    paint(2, 1);
    paintOutside("MAP1G1_MAP");
    paintOutside("MAP1G1_MAP", {1, 135});
    const Project theirs = onDisk();
    run(Save, {"Later"});
    EXPECT_TRUE(mentions(heard(), "row 135, column 1"));
    EXPECT_EQ(onDisk(), theirs);
    run(Save, {"Keep Mine"});
    EXPECT_EQ(onDisk().level("MAP1G1_MAP")->at({1, 135}).tile, 2);
    EXPECT_TRUE(hasOutsidePaint("MAP1G1_MAP"));
}

TEST_F(Safety, BackupsRestoreOnePartOrAllAsAnEdit) {
    openSmall();
    paint(2, 1);
    run(ShowEnemies);
    enter("Hit points", "99");
    run(Save);
    const Project saved = project();

    run(Backups);
    click(rowOf("Backups", "The originals"));
    click(rowOf("Changes", "SHIP_PIC"));
    pushButton("Restore Selected");
    EXPECT_EQ(differences(smallGame(), project()), QStringList("MAP1G1_MAP"));
    pushButton("Restore Whole Game");
    EXPECT_EQ(project(), smallGame());
    run(Undo);
    run(Undo);
    EXPECT_EQ(project(), saved);
}

TEST_F(Safety, ADamagedArchiveIsNamedAndNeverWrittenOver) {
    (void)saveGameAs({}, smallGame(), gameFolder());
    const Bytes damaged(40, 'x');
    writeFileAtomically(gameFolder() + "/FILE0000.GLB", damaged);
    run(OpenFolder, {gameFolder()});
    EXPECT_TRUE(mentions(heard(), "FILE0000.GLB"));
    session().problems.checkNow();
    EXPECT_TRUE(mentions(rowsOf("Problems").filter("archive-unusable"), "FILE0000.GLB"));
    paint(2, 1);
    run(Save);
    EXPECT_FALSE(editor->window.isWindowModified());
    EXPECT_EQ(readFile((gameFolder() + "/FILE0000.GLB").toStdString()), damaged);
}

TEST_F(Safety, AGameThatWasDeletedFromOutsideIsPutBack) {
    openSmall();
    for (const bool isWholeFolder : {false, true}) {
        paint(2, isWholeFolder ? 2 : 1);
        ASSERT_TRUE(isWholeFolder ? QDir(gameFolder()).removeRecursively()
                                  : QFile::remove(gameFolder() + "/FILE0001.GLB"));
        if (!isWholeFolder) {
            QString notice;
            const QObject listener;
            QObject::connect(&editor->actions, &Actions::announced, &listener,
                             [&](const QString& text) { notice = text; });
            waitUntil([&] { return notice.contains("Save puts it back"); });
        }
        run(Save, {"Put the Game Back"});
        EXPECT_EQ(onDisk(), project());
        EXPECT_FALSE(editor->window.isWindowModified());
    }
}

TEST_F(Safety, DropsLeadSomewhere) {
    const QString game = saveGameAs({}, smallGame(), path("Steam/Raptor")).folder;
    writeFileAtomically(game + "/RAP.EXE", Bytes{'M', 'Z', 0, 0});
    for (const QString& dropped : {path("Steam"), game + "/RAP.EXE"}) {
        openDemo();
        dropFiles({dropped});
        EXPECT_EQ(session().store.game().folder, game);
    }
    writeFileAtomically(path("mod.zip"), Bytes{'P', 'K', 3, 4, 0, 0});
    dropFiles({path("mod.zip")});
    EXPECT_TRUE(mentions(takeErrors(), "unpack it first"));

    run(ExportLevel, {path("map1g1_map.json")});
    run(ShowEnemies);
    run(ExportEnemyTable, {path("table.csv")});
    enter("Hit points", "99");
    run(ShowLevel);
    paint(2, 1);
    dropFiles({path("map1g1_map.json")});
    dropFiles({path("table.csv")});
    pushButton("Import");
    EXPECT_EQ(project(), smallGame());
}

} // namespace
} // namespace raptor::test
