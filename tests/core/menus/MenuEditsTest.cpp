#include "core/menus/MenuEdits.h"

#include "core/check/Checker.h"
#include "core/check/Validators.h"
#include "core/format/MenuFields.h"
#include "core/format/Text.h"
#include "core/menus/MenuFaults.h"
#include "core/merge/ChangeNotes.h"
#include "tests/support/MenuGame.h"
#include "tests/support/TestData.h"

#include <random>

namespace raptor::test {
namespace {

class MenuEdits : public testing::Test {
protected:
    Menu shown() const { return requireMenu(game, helpWindow); }
    static MenuPlace at(int field) { return {helpWindow, field}; }

    std::string changes() const { return describeChanges(menuGame(), game).at(0).text; }

    /// The error of an edit, which must change nothing.
    std::string refused(const std::function<void()>& edit) {
        const Project before = game;
        std::string error = errorOf(edit);
        EXPECT_TRUE(game == before) << error;
        return error;
    }

    Project game = menuGame();
};

TEST_F(MenuEdits, ALongerTextMovesLaterSlotsAndNothingElse) {
    setFieldText(game, at(2), "Handbüch");
    Menu expected = smallMenu();
    const Menu menu = shown();
    EXPECT_EQ(menu.textOf(menu.fields[2]), "Handbüch");
    EXPECT_EQ(menu.textOf(menu.fields[7]), "Go");
    expected.texts = menu.texts;
    expected.fields[2].capacity += 2;
    std::for_each(expected.fields.begin() + 3, expected.fields.end(), [](MenuField& field) { field.slot += 2; });
    EXPECT_TRUE(menu == expected);
    EXPECT_TRUE(hasMenuHeader(game.item(helpWindow)->bytes()));
    EXPECT_EQ(changes(), R"(HELP_SWD: field 2 (text) text "Manual" to "Handbüch")");
    EXPECT_TRUE(contains(refused([&] { setFieldText(game, at(2), "a\nb"); }), "one line"));
    EXPECT_TRUE(contains(refused([&] { setFieldText(game, at(2), "€"); }), "HELP_SWD: the game's code page"));
    EXPECT_TRUE(contains(refused([&] { setFieldNumber(game, at(2), &MenuField::capacity, 4); }), "room for 9"));
}

TEST_F(MenuEdits, ATextThatSharesItsSlotChangesAlone) {
    Menu menu = smallMenu();
    menu.fields[6].slot = menu.fields[5].slot;
    menu.setText(6, "No");
    EXPECT_EQ(menu.textOf(menu.fields[5]) + menu.textOf(menu.fields[6]), "GoNo");
}

TEST_F(MenuEdits, OnlyTheHotAreaThatFitsAButtonFollowsIt) {
    EXPECT_EQ(fieldsAt(shown(), {152, 102}), (std::vector{7, 3, 4}));
    EXPECT_TRUE(fieldsAt(shown(), {0, 0}).empty());
    placeField(game, at(7), {100, 50, 20, 8});
    EXPECT_EQ(shown().boxOf(shown().fields[3]), (PixelBox{99, 50, 20, 8}));
    EXPECT_TRUE(shown().fields[4] == smallMenu().fields[4]);
    EXPECT_TRUE(contains(changes(), "field 7 (button) moved from (140, 80) to (90, 30), size 16x8 to 20x8"));
    placeField(game, at(7), {0, 0, 20, 8}, HotAreas::Stay);
    EXPECT_EQ(shown().fields[3].x, 89);
}

TEST_F(MenuEdits, APictureBringsItsStyleAndLeadsToItsItem) {
    setFieldPicture(game, at(5), "wall_pic");
    setFieldNumber(game, at(5), &MenuField::hotkey, 25);
    EXPECT_EQ(itemShownBy(game, at(5)), game.find("WALL_PIC"));
    EXPECT_EQ(itemShownBy(game, at(8)), game.find("HELP1_TXT"));
    EXPECT_EQ(itemShownBy(game, at(6)), std::nullopt);
    EXPECT_EQ(
        changes(),
        R"(HELP_SWD: field 5 (button) picture none to WALL_PIC, style "Plain" to "Picture", hot key "None" to "P")");
    setFieldPicture(game, at(5), "");
    setFieldNumber(game, at(5), &MenuField::hotkey, 0);
    EXPECT_TRUE(game == menuGame());
}

TEST_F(MenuEdits, DecorationsComeAndGoWithoutRenumberingWhatTheGameUses) {
    const int caption = addDecoration(game, helpWindow, field_kind::text, {30, 40}, "Hi");
    const int wall = addDecoration(game, helpWindow, field_kind::icon, {50, 40}, "WALL_PIC");
    EXPECT_EQ(shown().boxOf(shown().fields.at(caption)), (PixelBox{30, 40, 6, 2}));
    EXPECT_EQ(shown().boxOf(shown().fields.at(wall)), (PixelBox{50, 40, 2, 2}));
    EXPECT_EQ(changes(), "HELP_SWD: field 10 (text) added; field 11 (icon) added");
    const Project both = game;
    removeDecoration(game, at(caption));
    EXPECT_EQ(describeChanges(both, game).at(0).text, "HELP_SWD: field 10 (text) removed");
    removeDecoration(game, at(caption));
    EXPECT_TRUE(game == menuGame());

    removeDecoration(game, at(1));
    EXPECT_EQ(shown().fields.size(), 10U);
    EXPECT_EQ(changes(), "HELP_SWD: field 1 (icon) removed");
    EXPECT_TRUE(contains(refused([&] { removeDecoration(game, at(6)); }), "uses it for the next page"));
}

TEST_F(MenuEdits, AFieldSaysWhatTheGameDoesWithIt) {
    const auto words = [&](int field) { return describeFieldUse(menuScreenOf(game, helpWindow), shown(), field); };
    setFieldNumber(game, at(9), &MenuField::capacity, 10);
    EXPECT_EQ(words(9), "The game uses it for the page number. It overwrites the text, with at most 9 characters.");
    EXPECT_EQ(words(7), "The game uses it for closing.");
    EXPECT_TRUE(contains(words(0), "decoration"));
}

TEST_F(MenuEdits, AWindowOfThreeFieldsWithABlockGetsAFourth) {
    Menu menu = smallMenu();
    while (menu.fields.size() > 2) {
        menu.erase(2);
    }
    const ItemId own = game.append(1, std::array{makeItem("OWN_SWD", encodeMenu(menu))});
    addDecoration(game, own, field_kind::icon, {}, "WALL_PIC");
    EXPECT_EQ(requireMenu(game, own).fields.size(), 4U);
}

struct UnsafeChange {
    std::string code;
    bool hasFix;
    std::function<void(Menu&)> make;
};

std::vector<UnsafeChange> unsafeChanges() {
    const auto shows = [](int field, const char* name, int style) {
        return [=](Menu& menu) {
            menu.fields[field].picture = ItemName(name);
            menu.fields[field].style = style;
        };
    };
    return {
        {"menu-too-few-fields", false, [](Menu& menu) { menu.erase(9); }},
        {"menu-field-kind", false, [](Menu& menu) { menu.fields[5].kind = field_kind::title; }},
        {"menu-first-field", true, [](Menu& menu) { menu.first = 10; }},
        {"menu-text-slot", true, [](Menu& menu) { menu.fields[5].slot = 9999; }},
        {"menu-text-slot", true, [](Menu& menu) { menu.fields[5].capacity = 2; }},
        {"menu-text-slot", true, [](Menu& menu) { menu.fields[9].capacity = 2; }},
        {"menu-missing-item", false, [](Menu& menu) { menu.fields[0].font = ItemName("font2_fnt"); }},
        {"menu-missing-item", false, [](Menu& menu) { menu.style = menu_style::invisible; }},
        {"menu-wrong-item", false, [](Menu& menu) { menu.fields[0].font = ItemName("WALL_PIC"); }},
        {"menu-wrong-item", false, shows(1, "STARTHELP", menu_style::picture)},
        {"menu-wrong-item", false, shows(2, "WALL_PIC", menu_style::picture)},
        {"menu-wrong-item", false, shows(5, "SHIP_PIC", menu_style::texture)},
        {"menu-wrong-item", false,
         [=](Menu& menu) {
             shows(5, "WALL_PIC", menu_style::seeThrough)(menu);
             menu.fields[5].shadow = 1;
         }},
        {"menu-unloads-picture", false, shows(1, "N0_PIC", menu_style::picture)},
        {"menu-may-crash", true, [](Menu& menu) { menu.fields[5].save = 1; }},
        {"menu-may-crash", false, [](Menu& menu) { menu.fields[1].w = 0; }},
        {"menu-may-crash", false,
         [=](Menu& menu) {
             shows(5, "WALL_PIC", menu_style::texture)(menu);
             menu.fields[5].x = 310;
         }},
        {"menu-garbled", true, [](Menu& menu) { menu.gap = {1, 2, 3, 4}; }},
    };
}

TEST_F(MenuEdits, WhatAnEditRefusesTheCheckerReports) {
    EXPECT_TRUE(check::checkMenus(game).empty());
    for (const UnsafeChange& change : unsafeChanges()) {
        SCOPED_TRACE(change.code);
        EXPECT_TRUE(contains(refused([&] { editMenu(game, helpWindow, change.make); }), "that is unsafe"));
        Menu menu = smallMenu();
        change.make(menu);
        Project broken = game;
        broken.replaceBytes(helpWindow, encodeMenu(menu));
        const std::vector<Problem> problems = check::checkMenus(broken);
        ASSERT_EQ(problems.size(), 1U);
        EXPECT_EQ(problems[0].code, change.code) << problems[0].message;
        EXPECT_EQ(errorOf([&] { setFieldText(broken, at(6), "Still editable"); }), "no error");
        ASSERT_EQ(problems[0].fix.has_value(), change.hasFix) << problems[0].message;
        if (change.hasFix) {
            problems[0].fix->apply(broken);
            EXPECT_TRUE(check::checkMenus(broken).empty()) << problems[0].message;
        }
    }
}

TEST_F(MenuEdits, ALeftoverItemNumberIsReportedAndClearedByAnyEdit) {
    Menu menu = smallMenu();
    menu.pictureId = 7;
    game.replaceBytes(helpWindow, encodeMenu(menu));
    EXPECT_EQ(check::checkMenus(game).at(0).code, "menu-stale-id");
    setFieldText(game, at(2), "A");
    EXPECT_EQ(shown().pictureId, noItemId);
}

TEST_F(MenuEdits, TheCheckerLooksOnlyAtWindowsThatTheGameOpens) {
    game.append(1, std::array{makeItem("MAIN_SWD", {1})});
    EXPECT_TRUE(check::checkMenus(game).empty());
    game.replaceBytes(helpWindow, {1});
    EXPECT_EQ(std::ranges::count(checkGame(game), "damaged-item", &Problem::code), 1);
}

TEST(TextCheck, ReportsAPictureWithoutItsPlace) {
    EXPECT_TRUE(check::checkText(*makeItem("A_TXT", textToItem("TEXT_IMAGE A_PIC 1,2\n"))).empty());
    const Problem problem = check::checkText(*makeItem("A_TXT", textToItem("a\nTEXT_IMAGE A_PIC\n"))).at(0);
    EXPECT_EQ(problem.code, "short-text-command");
    EXPECT_TRUE(contains(problem.message, "line 2"));
}

TEST_F(MenuEdits, NoRunOfEditsMakesAWindowUnsafe) {
    std::mt19937 random(1);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const std::array names{"", "WALL_PIC", "SHIP_PIC", "N0_PIC", "HELP1_TXT", "FONT2_FNT", "ENDHELP"};
    int made = 0;
    for (int turn = 0; turn < 400; ++turn) {
        const MenuPlace place = at(below(countOf(shown().fields)));
        const char* name = names[below(countOf(names))];
        const Field<MenuField>& number = menuFieldNumbers()[below(countOf(menuFieldNumbers()))];
        const std::array<std::function<void()>, 8> edits{
            [&] { setFieldNumber(game, place, number.member, below(5)); },
            [&] { setFieldPicture(game, place, name); },
            [&] { setFieldFont(game, place, name); },
            [&] { setFieldText(game, place, name); },
            [&] { setMenuPicture(game, helpWindow, name); },
            [&] { placeField(game, place, {below(700) - 200, below(200), below(30), below(30)}); },
            [&] { addDecoration(game, helpWindow, below(12), {}, name); },
            [&] { removeDecoration(game, place); }};
        made += errorOf(edits[below(countOf(edits))]) == "no error" ? 1 : 0;
        ASSERT_TRUE(findMenuFaults(game, helpWindow, shown()).empty()) << turn;
    }
    EXPECT_GT(made, 150);
}

TEST(SharewareMenus, AreSafeAndKeepTheGamesBuffersWhole) {
    REQUIRE_REFERENCE_DATA("shareware");
    Project game = readProject(referenceData("shareware"));
    for (const Problem& problem : check::checkMenus(game)) {
        ADD_FAILURE() << problem.message;
    }
    const MenuPlace caption{game.find("STORE_SWD").value(), 11};
    setFieldText(game, caption, std::string(15, 'A'));
    EXPECT_TRUE(contains(errorOf([&] { setFieldText(game, caption, std::string(16, 'A')); }), "more than 15 overflow"));
    EXPECT_EQ(hotAreasOver(requireMenu(game, caption.window), 4), std::vector{14});
}

} // namespace
} // namespace raptor::test
