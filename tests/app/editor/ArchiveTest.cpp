#include "core/edit/ItemEdits.h"
#include "core/format/Palette.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/archive/ItemViewer.h"
#include "widgets/kit/PictureView.h"

#include <QDir>
#include <QDirIterator>
#include <QPlainTextEdit>

namespace raptor::test {
namespace {

using enum Command;

class Archives : public WindowTest {
protected:
    void find(const QString& name) {
        run(ShowArchive);
        fillIn("Search names, uses and contents", name);
        click(rowOf("Items", name));
    }

    Bytes bytesOf(const char* name) {
        return {project().item(name)->bytes().begin(), project().item(name)->bytes().end()};
    }
    QString problem() { return editor->window.findChild<ItemViewer*>()->problem(); }
};

TEST_F(Archives, EveryItemOfTheSharewareOpens) {
    REQUIRE_REFERENCE_DATA("shareware");
    openCopyOf(reference("shareware"));
    run(ShowArchive);
    auto& list = control<QAbstractItemView>("Items");
    ASSERT_EQ(list.model()->rowCount(), 1768);
    for (int row = 0; row < (isSanitized ? 400 : 1768); ++row) {
        ASSERT_EQ(list.currentIndex().row(), row);
        EXPECT_EQ(problem(), "") << "in row " << row;
        key("Down");
    }
    EXPECT_EQ(steps(), 0);
}

TEST_F(Archives, ADoubleClickGoesToTheItemsWorkspace) {
    openSmall();
    find("MAP2G1_MAP");
    doubleClick(rowOf("Items", "MAP2G1_MAP | 1:"));
    EXPECT_TRUE(editor->canvas().isVisible());
    EXPECT_EQ(selection().map(), "MAP2G1_MAP");
    find("TURRET_PIC");
    pushButton("Open in Enemies");
    EXPECT_EQ(selection().type().type, 2);
}

TEST_F(Archives, ATextKeepsItsCodePageLineEndsAndEndMark) {
    openSmall();
    find("HELLO_TXT");
    watchModel("Items");
    click(control("Text"));
    key("Ctrl+Home");
    type("Zoë’s ");
    EXPECT_EQ(bytesOf("HELLO_TXT"), (Bytes{'Z', 'o', 0x89, '\'', 's', ' ', 'H', 'i', '\r', '\n', 0x1A}));
    waitUntil([] { return rowsOf("Items").front().contains("Unsaved"); });
    run(Undo);
    EXPECT_EQ(project(), smallGame());
    EXPECT_EQ(control<QPlainTextEdit>("Text").toPlainText(), "Hi\n");
}

TEST_F(Archives, TheTextPreviewFollowsAndWarns) {
    openDemo();
    find("BRIEFING_TXT");
    EXPECT_EQ(rowsOf("Warnings"), QStringList());
    EXPECT_TRUE(showsLabel("The game can show all of it"));
    const QImage before = control<PictureView>("As the game shows it").image();

    click(control("Text"));
    key("Ctrl+Home");
    type(QString(70, u'W'));
    key("Return");
    EXPECT_NE(control<PictureView>("As the game shows it").image(), before);
    EXPECT_TRUE(mentions(rowsOf("Warnings"), "Line 1"));
}

TEST_F(Archives, ATextThatNoWindowShowsGetsNoPromise) {
    Project game = smallGame();
    appendItem(game, 1, "ATENTION_TXT", Bytes(200, 'W'), false);
    open(game);
    find("ATENTION_TXT");
    EXPECT_TRUE(showsLabel("its look is not checked"));
}

TEST_F(Archives, EditsAColourAndImportsAPalette) {
    openSmall();
    find("PALETTE_DAT");
    run(ExportItem, {path("game.pal")});
    click(control("Colours"));
    key("Ctrl+Home");
    key("Right");
    enter("Green", "63");
    EXPECT_EQ(gamePalette(project())[1].green, 63);
    run(ImportItem, {path("game.pal")});
    EXPECT_EQ(project(), smallGame());
}

TEST_F(Archives, ReplacesAPicture) {
    openSmall();
    find("TURRET_PIC");
    QImage art(10, 12, QImage::Format_RGB32);
    art.fill(Qt::white);
    ASSERT_TRUE(art.save(path("turret.bmp")));
    dropFiles({path("turret.bmp")});
    pushButton("Import");
    EXPECT_EQ(differences(smallGame(), project()), QStringList("TURRET_PIC"));
    waitUntil([] { return control<PictureView>("Picture").image().size() == QSize(10, 12); });
}

TEST_F(Archives, APictureFitsTheViewAfterAMap) {
    openSmall();
    for (const char* name : {"MAP1G1_MAP | 1:", "SPRITE1_ITM", "TURRET_PIC"}) {
        run(ShowArchive);
        click(rowOf("Items", name));
    }
    EXPECT_LT(control("Picture").height(), editor->window.height());
}

TEST_F(Archives, ACutsceneStepsAndSurvivesItsFrames) {
    REQUIRE_REFERENCE_DATA("shareware");
    openCopyOf(reference("shareware"));
    const Project original = project();
    find("_AGX");
    const QImage first = control<PictureView>("Picture").image();
    pushButton("Play the frames");
    waitUntil([&] { return control<PictureView>("Picture").image() != first; });

    run(ExportFrames, {path("frames")});
    QStringList frames;
    for (const QFileInfo& file : QDir(path("frames")).entryInfoList(QDir::Files)) {
        frames << file.filePath();
    }
    run(ImportFrames, {frames.join(u'\n')});
    EXPECT_EQ(project(), original);
    run(ImportFrames, {frames.mid(1).join(u'\n')});
    EXPECT_TRUE(mentions(takeErrors(), QString::number(frames.size())));
}

TEST_F(Archives, TheFrameOnShowIsReplacedAndRevertedWithItsNeighbour) {
    REQUIRE_REFERENCE_DATA("shareware");
    openCopyOf(reference("shareware"));
    const Project original = project();
    find("CHASE_AGX");
    pushButton("Next frame");
    pushButton("Next frame");
    run(ExportItem, {path("frame.png")});
    QImage frame(path("frame.png"));
    frame.fill(7);
    ASSERT_TRUE(frame.save(path("frame.png")));
    run(ImportItem, {path("frame.png")});
    EXPECT_EQ(differences(original, project()), QStringList({"CHASE_AGX+2", "CHASE_AGX+3"}));

    run(ExportMod);
    EXPECT_EQ(rowsOf("Changes in the mod").size(), 1);
    key("Esc");
    run(Changes);
    click(rowOf("Changes", "CHASE_AGX"));
    pushButton("Revert");
    EXPECT_EQ(project(), original);
}

TEST_F(Archives, RawDataDamageAndAppending) {
    openSmall();
    writeFileAtomically(path("notes.bin"), Bytes{1, 2, 3});
    find("MAP2G1_MAP");
    run(ReplaceRaw, {path("notes.bin"), "Anyway"});
    waitUntil([this] { return problem().contains("damaged"); });
    EXPECT_TRUE(control("Bytes").isVisible());
    run(Undo);

    run(AppendItem, {path("notes.bin")});
    pushButton("Append");
    EXPECT_EQ(bytesOf("NOTES"), (Bytes{1, 2, 3}));
    EXPECT_EQ(project().find("NOTES")->index, smallGame().archive(1)->size());
    run(Undo);
    EXPECT_EQ(project(), smallGame());
}

TEST_F(Archives, ExtractsOneOrAll) {
    openSmall();
    find("HELLO_TXT");
    const auto filesIn = [this](const char* folder) {
        int count = 0;
        for (QDirIterator files(path(folder), QDir::Files, QDirIterator::Subdirectories); files.hasNext();
             files.next()) {
            ++count;
        }
        return count;
    };
    run(ExtractSelected, {path("one")});
    run(ExtractAll, {path("all")});
    EXPECT_EQ(filesIn("one"), 1);
    EXPECT_GE(filesIn("all"), 17);
}

} // namespace
} // namespace raptor::test
