#include "tests/support/MenuGame.h"
#include "tests/window_support/WindowTest.h"
#include "widgets/archive/MenuView.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace raptor::test {
namespace {

using enum Command;

class Menus : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        open(menuGame());
        selection().show({.workspace = WorkspaceId::Archive, .item = helpWindow});
        settle();
    }

    Menu menu() { return requireMenu(project(), helpWindow); }
    static MenuView& view() { return control<MenuView>("Menu window"); }
    static Spot at(Pixel pixel) { return {view(), view().toWidget().map(QPointF(pixel.x, pixel.y))}; }
    Pixel middleOf(int field) { return menu().boxOf(menu().fields[field]).centre(); }
};

TEST_F(Menus, AButtonIsDraggedWithItsHotAreaAndResized) {
    const Menu before = menu();
    const QImage picture = view().image();
    drag(at(middleOf(7)), at(middleOf(7) + Pixel{-5, -12}));
    EXPECT_TRUE(showsLabel("The game uses it"));
    for (const int field : {7, 3}) {
        EXPECT_EQ(menu().fields[field].x, before.fields[field].x - 5);
        EXPECT_EQ(menu().fields[field].y, before.fields[field].y - 12);
    }
    EXPECT_NE(view().image(), picture);

    pushButton("Hot areas move along");
    drag(at(middleOf(7) + Pixel{8, 4}), at(middleOf(7) + Pixel{12, 7}));
    EXPECT_EQ(menu().fields[7].w, 20);
    EXPECT_EQ(menu().fields[7].h, 11);
    EXPECT_EQ(menu().fields[3].w, 16);
    EXPECT_EQ(steps(), 2);
    run(Undo);
    run(Undo);
    EXPECT_EQ(project(), menuGame());
}

TEST_F(Menus, TheFormEditsAFieldAndTheEditsReachAMod) {
    click(at(middleOf(5)));
    fillIn("Text", "Back <b>");
    choose("Hot key", "F2");
    enter("Text colour", "99");
    EXPECT_EQ(menu().textOf(menu().fields[5]), "Back <b>");
    EXPECT_EQ(menu().fields[5].hotkey, 60);
    EXPECT_EQ(menu().fields[5].ink, 99);

    const Menu edited = menu();
    run(Changes);
    EXPECT_TRUE(mentions(rowsOf("Changes"), "HELP_SWD"));
    run(ExportMod);
    editor->prompter.replies << path("menu.rapmodx");
    pushButton("Export…");
    session().document.history().setIndex(0);
    run(ImportMod, {path("menu.rapmodx")});
    pushButton("Import");
    EXPECT_EQ(menu(), edited);
}

TEST_F(Menus, DecorationsComeAndGoButWhatTheGameNeedsStays) {
    control<QToolButton>("Add a decoration").menu()->actions().first()->trigger();
    EXPECT_EQ(menu().fields.size(), smallMenu().fields.size() + 1);
    run(Delete);
    EXPECT_EQ(menu().fields.size(), smallMenu().fields.size());

    click(at(middleOf(5)));
    run(Delete);
    EXPECT_TRUE(mentions(takeErrors(), "has to stay"));
    choose("Font", "None");
    EXPECT_TRUE(mentions(takeErrors(), "unsafe"));
    EXPECT_EQ(steps(), 2);
}

TEST_F(Menus, AFieldLeadsToItsTextWhichShowsInTheWindow) {
    const QImage bare = view().image();
    choose("Field", "8 text");
    pushButton("Go to the text item");
    const QImage shown = control<PictureView>("As the game shows it").image();
    EXPECT_NE(shown, bare);
    EXPECT_EQ(shown.copy(0, 90, screenWidth, 40), bare.copy(0, 90, screenWidth, 40));
    EXPECT_GE(control<PictureView>("As the game shows it").pictureRect().width(), 2 * screenWidth);
}

TEST_F(Menus, AProblemLeadsToItsField) {
    Menu broken = smallMenu();
    broken.fields[6].font = ItemName("GONE_FNT");
    session().document.apply("", [&](Project& game) { game.replaceBytes(helpWindow, encodeMenu(broken)); });
    run(ShowLevel);
    problems();
    click(rowOf("Problems", "menu-missing-item"));
    EXPECT_EQ(view().place().field, 6);
}

TEST_F(Menus, TheSearchKnowsContentsAndRoles) {
    fillIn("Search names, uses and contents", "plasma");
    EXPECT_TRUE(mentions(rowsOf("Items"), "HELP1_TXT"));
    fillIn("Search names, uses and contents", "manual");
    EXPECT_TRUE(mentions(rowsOf("Items").filter("HELP_SWD"), "Help"));
}

} // namespace
} // namespace raptor::test
