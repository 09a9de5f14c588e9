#include "core/exchange/mods/ModFile.h"
#include "core/files/Files.h"
#include "core/modding/Installing.h"
#include "core/modding/sources/SourceFolder.h"
#include "core/project/Edits.h"
#include "core/store/Save.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/kit/PictureView.h"

#include <QDir>
#include <QLineEdit>

namespace raptor::test {
namespace {

using enum Command;

class Mods : public WindowTest {
protected:
    void exportAs(const QString& name) {
        editor->prompter.replies << path(name);
        pushButton("Export…");
    }

    void openFreshCopy() { run(OpenFolder, {saveGameAs({}, smallGame(), path("fresh")).folder}); }
};

TEST_F(Mods, EachOfTheBrowserEditorsModsGivesItsArchives) {
    openCopyOf(own("rapmod/base"));
    for (const std::string name : {"01-tiles", "02-groups", "03-library-flats", "04-music", "05-art"}) {
        dropFiles({own("rapmod/mods/") + toQString(name) + ".rapmod"});
        EXPECT_FALSE(rowsOf("Changes").isEmpty());
        // Some of these made-up mods break a level.
        editor->prompter.replies << "Anyway";
        pushButton("Import");
        editor->prompter.replies.clear();
        EXPECT_EQ(steps(), 1);
        run(Save);
        for (const auto& row : readTsv(ownData("rapmod/expected/" + name + ".archives.tsv"))) {
            EXPECT_EQ(sha256Of(readFile(gameFolder().toStdString() + '/' + row[0])), row[2]) << name << ' ' << row[0];
        }
        run(Undo);
    }
}

TEST_F(Mods, ExportWorksAfterSavingAndReopeningAndTakesWhatIsTicked) {
    openSmall();
    pickTile(2);
    click(cell(1, 135));
    run(ShowEnemies);
    enter("Hit points", "99");
    run(Save);
    restart();
    run(OpenFolder, {gameFolder()});

    run(ExportMod);
    fillIn("Title", "<i>Night & Day");
    fillIn("Author", "Zoë");
    click(rowOf("Changes in the mod", "SHIP_PIC"));
    key("Space");
    exportAs("night.rapmod");

    openFreshCopy();
    run(ImportMod, {path("night.rapmod")});
    EXPECT_TRUE(showsLabel("<i>Night & Day, version 1, by Zoë"));
    EXPECT_NE(control<PictureView>("Now").image(), control<PictureView>("With the mod").image());
    pushButton("Import");
    EXPECT_EQ(differences(smallGame(), project()), QStringList("MAP1G1_MAP"));
}

TEST_F(Mods, TheModderDecidesConflicts) {
    openSmall();
    pickTile(2);
    drag(cell(1, 135), cell(2, 135));
    run(ExportMod);
    exportAs("mine.rapmod");
    run(Undo);
    run(Undo);
    pickTile(3);
    drag(cell(2, 135), cell(3, 135));

    for (const bool modWins : {false, true}) {
        run(ImportMod, {path("mine.rapmod")});
        ASSERT_EQ(rowsOf("Conflicts").size(), 1);
        click(rowOf("Conflicts", ""));
        key("Space");
        if (!modWins) {
            pushButton("Keep All Mine");
        }
        pushButton("Import");
        EXPECT_EQ(level().at({1, 135}).tile, 2);
        EXPECT_EQ(level().at({2, 135}).tile, modWins ? 2 : 3);
        EXPECT_EQ(level().at({3, 135}).tile, 3);
        run(Undo);
    }
}

TEST_F(Mods, AWrongBaseIsRefusedWhole) {
    openSmall();
    pickTile(2);
    click(cell(1, 135));
    run(ExportMod);
    exportAs("small.rapmod");
    run(OpenDemo, {"Discard"});
    run(ImportMod, {path("small.rapmod")});
    EXPECT_TRUE(mentions(takeErrors(), "MAP1G1_MAP"));
    EXPECT_EQ(steps(), 0);
}

TEST_F(Mods, ANewMapNeedsTheExtendedForm) {
    openSmall();
    run(NewLevel);
    pushButton("Create");
    run(ExportMod);
    EXPECT_TRUE(showsLabel("A .rapmod cannot hold 1 of them"));
    exportAs("wave.rapmodx");
    const Project edited = project();
    run(Undo);
    run(Undo);
    run(ImportMod, {path("wave.rapmodx")});
    pushButton("Import");
    EXPECT_EQ(differences(project(), edited), QStringList());
}

TEST_F(Mods, TheChangesViewMarksAndReverts) {
    openSmall();
    pickTile(2);
    click(cell(1, 135));
    run(Save);
    run(NextLevel);
    click(cell(1, 135));
    run(Changes);
    EXPECT_EQ(rowsOf("Changes").filter("wave").size(), 2);
    EXPECT_EQ(selection().baseline(), smallGame());
    choose("Compare with", "last save");
    EXPECT_EQ(rowsOf("Changes").filter("wave").size(), 1);
    choose("Compare with", "originals");
    click(rowOf("Changes", "wave 1"));
    EXPECT_EQ(selection().map(), "MAP1G1_MAP");
    pushButton("Revert");
    EXPECT_EQ(differences(smallGame(), project()), QStringList("MAP2G1_MAP"));
}

TEST_F(Mods, ChangesFiltersAndRevertsAFieldOrManyEntries) {
    openSmall();
    pickTile(2);
    click(cell(1, 135));
    run(NextLevel);
    click(cell(1, 135));
    run(ShowEnemies);
    const EnemyType before = enemy(0);
    enter("Hit points", "99");
    enter("Bounty", "777");
    run(Changes);

    fillIn("Filter changes", "hit points");
    EXPECT_EQ(rowsOf("Changes").size(), 2);
    doubleClick(rowOf("Changes", "SHIP_PIC"));
    EXPECT_FALSE(control<PictureView>("Before").image().isNull());
    click(rowOf("Changes", "→ 99"));
    pushButton("Revert");
    EXPECT_EQ(enemy(0).hits, before.hits);
    EXPECT_EQ(enemy(0).money, 777);

    fillIn("Filter changes", "wave");
    EXPECT_EQ(rowsOf("Changes").size(), 3);
    click(rowOf("Changes", "Levels (2)"));
    const int stepsBefore = steps();
    pushButton("Revert");
    EXPECT_EQ(differences(smallGame(), project()), QStringList("SPRITE1_ITM"));
    EXPECT_EQ(steps(), stepsBefore + 1);
}

TEST_F(Mods, RevertingATypeOffersItsPicturesAndTakesItsActors) {
    openSmall();
    QImage art(16, 16, QImage::Format_RGB32);
    art.fill(Qt::red);
    ASSERT_TRUE(art.save(path("wasp.png")));
    run(ShowEnemies);
    run(NewEnemyFromArt, {path("wasp.png")});
    pushButton("Import");
    run(PlaceEnemy);
    click(cell(4, 135));
    run(Changes);
    click(rowOf("Changes", "enemy type"));
    editor->prompter.replies << "With the Pictures";
    pushButton("Revert");
    EXPECT_TRUE(mentions(heard(), "1 actor removed"));
    EXPECT_EQ(project(), smallGame());
}

TEST_F(Mods, ASecondVersionUpgradesAndRemovalKeepsTheUsersWork) {
    openSmall();
    pickTile(2);
    click(cell(1, 135));
    run(ExportMod);
    fillIn("Title", "Coast");
    exportAs("1.rapmod");
    pickTile(smallGame().level("MAP1G1_MAP")->at({1, 135}).tile);
    click(cell(1, 135));
    pickTile(2);
    click(cell(2, 135));
    run(ExportMod);
    EXPECT_EQ(control<QLineEdit>("Version").text(), "2");
    exportAs("2.rapmod");
    run(Save);

    openFreshCopy();
    run(ModList);
    run(ImportMod, {path("1.rapmod")});
    pushButton("Import");
    pickTile(3);
    click(cell(5, 135));
    const Project first = project();
    run(ImportMod, {path("2.rapmod")});
    EXPECT_TRUE(showsLabel("The game has version 1"));
    pushButton("Import");
    EXPECT_EQ(changedCells(*smallGame().level("MAP1G1_MAP"), level()).cells(),
              (std::vector<CellPos>{{2, 135}, {5, 135}}));
    EXPECT_TRUE(mentions(rowsOf("Mods"), "Coast | 2"));

    run(ExportMod);
    EXPECT_TRUE(mentions(rowsOf("Changes in the mod"), "1 cell"));
    EXPECT_TRUE(mentions(rowsOf("Changes in the mod"), "the mod “Coast”"));
    click(rowOf("Changes in the mod", "Coast"));
    key("Space");
    waitUntil([] { return bool(mentions(rowsOf("Changes in the mod"), "2 cells")); });
    key("Esc");

    click(rowOf("Mods", "Coast"));
    pushButton("Remove…");
    pushButton("Remove");
    EXPECT_EQ(changedCells(*smallGame().level("MAP1G1_MAP"), level()).cells(), (std::vector<CellPos>{{5, 135}}));
    EXPECT_EQ(rowsOf("Mods"), QStringList());
    run(Undo);
    run(Undo);
    EXPECT_EQ(project(), first);
    EXPECT_TRUE(mentions(rowsOf("Mods"), "Coast | 1"));
}

TEST_F(Mods, AModWithoutAnIdButWithAKnownTitleIsAskedAbout) {
    openSmall();
    pickTile(2);
    click(cell(1, 135));
    run(ExportMod);
    fillIn("Title", "Coast");
    exportAs("1.rapmod");
    Project next = smallGame();
    editLevel(next, "MAP1G1_MAP", [](Level& map) { map.at({2, 135}).tile = 2; });
    saveMod(path("browser.rapmod"), wholeMod(smallGame(), next, {"coast"}));

    run(ImportMod, {path("browser.rapmod"), "Another Mod"});
    pushButton("Import");
    EXPECT_EQ(level().at({1, 135}).tile, 2);
    run(Undo);
    run(ImportMod, {path("browser.rapmod"), "A New Version"});
    pushButton("Import");
    EXPECT_EQ(differences(next, project()), QStringList());
}

TEST_F(Mods, PlayersGetAPatchAndAReadMe) {
    openSmall();
    pickTile(2);
    click(cell(1, 135));
    run(ExportForPlayers);
    fillIn("Title", "Zoë's coast");
    exportAs("release");
    EXPECT_EQ(QDir(path("release")).entryList(QDir::Files), QStringList({"FILE0001.GLB.bps", "README-MOD.txt"}));
    EXPECT_TRUE(toQByteArray(readFile(path("release/README-MOD.txt").toStdString())).contains("Zoë's coast"));
}

class Linked : public Mods {
protected:
    void SetUp() override {
        Mods::SetUp();
        openSmall();
        run(LinkFolder, {path("src"), "Coast"});
        pickTile(2);
        click(cell(1, 135));
        run(Save);
    }

    Project built() const {
        return installMod(smallGame(), smallGame(), loadModFor(path("src"), smallGame(), smallGame())).project;
    }

    /// What a pull of a friend's work does.
    void friendPaints(CellPos pos) const {
        Project theirs = built();
        editLevel(theirs, "MAP1G1_MAP", [&](Level& map) { map.at(pos).tile = 3; });
        writeSourceFolder(path("src"), smallGame(), wholeMod(smallGame(), theirs, readSourceInfo(path("src"))));
    }
};

TEST_F(Linked, SaveWritesTheFolderAndUndoKeepsWhatCameFromIt) {
    EXPECT_EQ(differences(built(), project()), QStringList());
    EXPECT_FALSE(session().document.isModified());
    click(cell(2, 135));
    friendPaints({7, 120});
    waitUntil([&] { return level().at({7, 120}).tile == 3; });
    EXPECT_EQ(level().at({2, 135}).tile, 2);
    run(Undo);
    run(Undo);
    run(Save);
    EXPECT_EQ(changedCells(*smallGame().level("MAP1G1_MAP"), *built().level("MAP1G1_MAP")).cells(),
              (std::vector<CellPos>{{7, 120}}));

    restart();
    friendPaints({7, 121});
    run(OpenFolder, {gameFolder()});
    waitUntil([&] { return level().at({7, 121}).tile == 3; });
}

TEST_F(Linked, AConflictIsAskedAboutAndMarkersAreNeverOverwritten) {
    click(cell(2, 135));
    editor->prompter.replies << "Take Theirs";
    friendPaints({2, 135});
    waitUntil([&] { return level().at({2, 135}).tile == 3; });

    const Bytes marked(7, '<');
    writeFileAtomically(path("src/mod.rap"), marked);
    click(cell(3, 135));
    run(Save);
    EXPECT_TRUE(mentions(heard(), "Saved, but not to the source folder"));
    EXPECT_EQ(readFile(path("src/mod.rap").toStdString()), marked);
    EXPECT_EQ(onDisk(), project());
}

TEST_F(Linked, AFriendsGameTakesTheFolderWhenItIsLinked) {
    run(UnlinkFolder);
    click(cell(2, 135));
    run(Save);
    openFreshCopy();
    run(LinkFolder, {path("src")});
    pushButton("Link");
    EXPECT_EQ(changedCells(*smallGame().level("MAP1G1_MAP"), level()).cells(), (std::vector<CellPos>{{1, 135}}));
    run(Undo);
    EXPECT_EQ(project(), smallGame());
}

TEST_F(Mods, DeltaSectorIsOneStep) {
    openCopyOf(own("rapmod/base"));
    run(AddDeltaSector);
    EXPECT_EQ(rowsOf("Levels").filter("Delta").size(), 9);
    EXPECT_EQ(steps(), 1);
    EXPECT_EQ(selection().map(), "MAP1G4_MAP");
}

} // namespace
} // namespace raptor::test
