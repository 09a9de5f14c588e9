#include "core/render/TextPreview.h"

#include "core/format/Text.h"
#include "core/project/ItemKind.h"
#include "core/render/FontSheet.h"
#include "tests/support/MenuGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {
namespace {

TextPreview preview(std::string_view text) {
    Project project = menuGame();
    project.append(1, std::vector{makeItem("DOT_PIC", solidSprite(1, 1, 9))});
    TextPage page = blankTextPage();
    page.menu.fields[0].x = 10;
    page.menu.fields[0].y = 20;
    page.menu.fields[0].ink = 51;
    return previewText(project, text, page);
}

using Ink = std::vector<std::array<int, 3>>;

Ink inkOf(const Picture& picture) {
    Ink ink;
    for (int index = 0; index < countOf(picture.pixels); ++index) {
        if (picture.pixels[index] != 0) {
            ink.push_back({index % picture.width, index / picture.width, picture.pixels[index]});
        }
    }
    return ink;
}

TEST(TextPreview, SetsGlyphsAndLinesApartAndSkipsBlankLines) {
    EXPECT_EQ(inkOf(preview("ab\n\nc").picture),
              (Ink{{10, 20, 51}, {13, 20, 51}, {11, 21, 52}, {14, 21, 52}, {10, 25, 51}, {11, 26, 52}}));
}

TEST(TextPreview, CommandsCountFromThePagesCorner) {
    const TextPreview result = preview("TEXT_IMAGE DOT_PIC 1 2\nTEXT_POS 30 40\nTEXT_DOWN 2\nTEXT_RIGHT 3\n"
                                       "TEXT_COLOR 100\na\n");
    EXPECT_EQ(inkOf(result.picture), (Ink{{11, 22, 9}, {43, 62, 100}, {44, 63, 101}}));
    EXPECT_TRUE(result.warnings.empty());
}

TEST(TextPreview, APictureMovesThePen) {
    EXPECT_EQ(inkOf(preview("TEXT_IMAGE DOT_PIC 7 30\na").picture), (Ink{{12, 50, 51}, {17, 50, 9}, {13, 51, 52}}));
    EXPECT_EQ(preview("TEXT_IMAGE DOT_PIC 0 179\na").warnings.at(0).message, "the text runs off the screen");
}

TEST(TextPreview, ALineOfSpacesRepeatsTheCommandAfterIt) {
    EXPECT_EQ(inkOf(preview("  \nTEXT_DOWN 10\na").picture), (Ink{{10, 40, 51}, {11, 41, 52}}));
}

TEST(TextPreview, AHelpPageIsShownInItsWindow) {
    const Project game = menuGame();
    const TextPage page = textPageOf(game, game.find("HELP1_TXT").value());
    EXPECT_EQ(page.window, helpWindow);
    Picture expected = drawMenu(game, smallMenu());
    expected.set(15, 25, 50);
    expected.set(16, 26, 51);
    EXPECT_TRUE(previewText(game, "a", page).picture == expected);
    EXPECT_EQ(textPageOf(game, game.find("HELLO_TXT").value()).window, std::nullopt);
}

TEST(TextPreview, WarnsWithLineAndColumn) {
    using Place = std::tuple<TextFault, int, int>;
    std::vector<Place> places;
    for (const TextWarning& warning :
         preview(std::string(81, 'x') +
                 "\n\naéé\n€\nTEXT_POS 1\ntext_pos 1 2\nTEXT_IMAGE NO_PIC 0 0\nTEXT_POS 305 0\nabc\n"
                 "TEXT_DOWN 2147483647\nTEXT_IMAGE DOT_PIC\n")
             .warnings) {
        places.emplace_back(warning.fault, warning.line, warning.column);
    }
    using enum TextFault;
    EXPECT_EQ(places, (std::vector<Place>{{LongLine, 1, 81},
                                          {NoGlyph, 3, 2},
                                          {NoGlyph, 4, 1},
                                          {BadCommand, 5, 1},
                                          {BadCommand, 6, 1},
                                          {MissingImage, 7, 1},
                                          {OffScreen, 9, 3},
                                          {OffScreen, 10, 1},
                                          {BadCommand, 11, 1}}));
}

TEST(TextPreview, AWarningShowsAnOddNameInPlainLetters) {
    EXPECT_TRUE(contains(preview("TEXT_IMAGE AéZ 0 0").warnings.at(0).message, "A?Z: this game has no such item"));
}

TEST(TextPreview, AMissingFontIsOneWarning) {
    const TextPreview result = previewText(smallGame(), "a\nb\n", blankTextPage());
    ASSERT_EQ(result.warnings.size(), 1U);
    EXPECT_EQ(result.warnings[0].fault, TextFault::MissingFont);
}

TEST(TextPreview, EverySharewareTextShowsWithoutAWarning) {
    REQUIRE_REFERENCE_DATA("shareware");
    const Project project = readProject(referenceData("shareware"));
    for (ItemId id; const Item* item = project.item(id); ++id.index) {
        if (kindOf(project, id) == ItemKind::Text) {
            const TextPreview result = previewText(project, textFromItem(item->bytes()), textPageOf(project, id));
            EXPECT_GT(inkOf(result.picture).size(), 500U) << item->name();
            for (const TextWarning& warning : result.warnings) {
                ADD_FAILURE() << item->name() << ':' << warning.line << ": " << warning.message;
            }
        }
    }
}

TEST(FontSheet, HasTheRowsThatHaveGlyphs) {
    const Picture sheet = fontSheet(tinyFont(), 11);
    EXPECT_EQ(std::pair(sheet.width, sheet.height), std::pair(16 * 6, 6 * 6));
    EXPECT_EQ(inkOf(sheet).size(), 95U * 2);
    EXPECT_EQ(inkOf(sheet).front(), (std::array{2, 2, 11}));
}

} // namespace
} // namespace raptor::test
