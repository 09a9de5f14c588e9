#include "core/project/Labels.h"
#include "tests/window_support/WindowTest.h"

namespace raptor::test {
namespace {

using enum Command;

class Names : public WindowTest {
protected:
    void name(Command command, const QString& text, const QString& note) {
        run(command);
        fillIn("Name", text);
        click(control("Note"));
        type(note);
        pushButton("Keep");
    }
};

TEST_F(Names, ATypesNameShowsEverywhereAndIsFound) {
    openSmall();
    run(PlaceActorTool);
    name(NameType, "Wasp <b>%1", "for the harbour");
    EXPECT_TRUE(mentions(rowsOf("Enemy types"), "0 Wasp <b>%1"));
    fillIn("Search enemies", "harbour");
    EXPECT_EQ(rowsOf("Enemy types").size(), 1);
    showTab("Spawn Groups");
    EXPECT_TRUE(mentions(rowsOf("Spawn groups"), "Wasp <b>%1"));
    run(ShowEnemies);
    EXPECT_TRUE(rowsOf("Enemy types").front().startsWith("Wasp <b>%1 | SHIP_PIC"));
    EXPECT_TRUE(rowsOf("Enemy types").at(1).startsWith("Patrols"));
    waitUntil([] { return showsLabel("for the harbour"); });
    run(Undo);
    EXPECT_EQ(project(), smallGame());
    EXPECT_FALSE(mentions(rowsOf("Enemy types"), "Wasp"));
}

TEST_F(Names, ALevelsNameIsSavedBesideTheGame) {
    openSmall();
    const Bytes archive = readFileBytes(gameFolder() + "/FILE0001.GLB", 1 << 24);
    name(NameLevel, "Harbour Raid", "needs a boss");
    EXPECT_EQ(rowsOf("Levels").front(), "Harbour Raid");
    EXPECT_TRUE(session().document.isModified());
    run(Save);
    EXPECT_FALSE(session().document.isModified());
    EXPECT_EQ(readFileBytes(gameFolder() + "/FILE0001.GLB", 1 << 24), archive);
    EXPECT_EQ(levelLabel(onDisk(), "MAP1G1_MAP"), (Label{"Harbour Raid", "needs a boss"}));
}

} // namespace
} // namespace raptor::test
