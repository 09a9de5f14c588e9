#include "core/exchange/mods/ModFile.h"
#include "core/store/Save.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/kit/PictureView.h"

#include <QDir>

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
    EXPECT_TRUE(showsLabel("<i>Night & Day, by Zoë"));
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
    run(ImportMod, {path("wave.rapmodx")});
    pushButton("Import");
    EXPECT_EQ(project(), edited);
}

TEST_F(Mods, TheChangesViewMarksAndReverts) {
    openSmall();
    pickTile(2);
    click(cell(1, 135));
    run(Save);
    run(NextLevel);
    click(cell(1, 135));
    run(Changes);
    EXPECT_EQ(rowsOf("Changes").size(), 2);
    EXPECT_EQ(selection().baseline(), smallGame());
    choose("Compare with", "last save");
    EXPECT_EQ(rowsOf("Changes").size(), 1);
    choose("Compare with", "originals");
    click(rowOf("Changes", "wave 1"));
    EXPECT_EQ(selection().map(), "MAP1G1_MAP");
    pushButton("Revert");
    EXPECT_EQ(differences(smallGame(), project()), QStringList("MAP2G1_MAP"));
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
