#include "core/exchange/Extract.h"
#include "core/exchange/mods/ModFile.h"
#include "core/files/Images.h"
#include "core/menus/MenuEdits.h"
#include "core/merge/ChangeNotes.h"
#include "core/render/MenuPainter.h"
#include "tests/core/exchange/Exchange.h"
#include "tests/core/mod/ModGames.h"
#include "tests/support/MenuGame.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

namespace raptor::test {
namespace {

/// Of the indices in the exported PNG.
std::string crcOfWindow(const Project& game, std::string_view item) {
    const QImage image = decodeImage(viewOf(exported(game, item, FileFormat::Png)));
    EXPECT_EQ(image.format(), QImage::Format_Indexed8);
    return fmt::format("{:08x}", crc32(0, image.constBits(), static_cast<uInt>(image.sizeInBytes())));
}

TEST(MenuPicture, MatchesTheGamesOwnDrawing) {
    REQUIRE_REFERENCE_DATA("shareware");
    REQUIRE_REFERENCE_DATA("menus");
    Project game = readProject(referenceData("shareware"));
    const auto shipped = readTsv(referenceData("menus/shareware.tsv"));
    const auto madeUp = readTsv(referenceData("menus/made-up.tsv"));
    ASSERT_FALSE(shipped.empty() || madeUp.empty());
    for (const auto& row : shipped) {
        EXPECT_EQ(crcOfWindow(game, row[0]), row[1]) << row[0];
    }
    for (const auto& row : madeUp) {
        const Bytes file = readFile(referenceData("menus") / row[0]);
        EXPECT_FALSE(importInto(game, "MAIN_SWD", FileFormat::Bin, toQByteArray(file)).empty());
        EXPECT_EQ(crcOfWindow(game, "MAIN_SWD"), row[1]) << row[0];
        importInto(game, "ASK_SWD", FileFormat::Json, exported(game, "MAIN_SWD", FileFormat::Json));
        EXPECT_EQ(bytesOf(game, "ASK_SWD"), file) << row[0];
    }
}

TEST(MenuPicture, TilesFromTheScreensTopAndScalesALargeBlock) {
    Menu menu = smallMenu();
    menu.x = menu.y = 0;
    menu.fields = {menu.fields[1], menu.fields[1]};
    menu.fields[0].picture = menu.fields[1].picture = ItemName("WALL_PIC");
    menu.fields[0].style = menu_style::texture;
    std::tie(menu.fields[0].x, menu.fields[0].y, menu.fields[0].w, menu.fields[0].h) = std::tuple(5, -1, 3, 4);
    std::tie(menu.fields[1].x, menu.fields[1].y, menu.fields[1].w, menu.fields[1].h) = std::tuple(9, 0, 1, 4);
    menu.w = screenWidth;
    const Picture screen = drawMenu(menuGame(), menu);
    std::string rows;
    for (int y = 0; y < 4; ++y) {
        rows += fmt::format("{} ", fmt::join(ByteView(screen.pixels).subspan(screen.indexOf(5, y), 5), ""));
    }
    EXPECT_EQ(rows, "12101 12101 34303 00003 ");
}

TEST(MenuCodec, KeepsEveryByteOfAnyWindowThatItReads) {
    Bytes data = encodeMenu(smallMenu());
    int read = 0;
    for (std::size_t place = 0; place < 120 + 148; ++place) {
        data[place] ^= 0x84;
        if (errorOf([&] { decodeMenu(data); }) == "no error") {
            ++read;
            EXPECT_EQ(encodeMenu(decodeMenu(data)), data) << place;
        }
        data[place] ^= 0x84;
    }
    EXPECT_GE(read, 260);
    data.resize(300);
    EXPECT_EQ(errorOf([&] { decodeMenu(data); }), "byte 96: 300 bytes cannot hold 10 fields");
}

TEST(MenuFiles, EveryWindowAndFontOfTheSharewareGoesBothWaysIntoAnotherItem) {
    REQUIRE_REFERENCE_DATA("shareware");
    Project game = readProject(referenceData("shareware"));
    const Project original = game;
    int count = 0;
    for (const ItemId id : original.ids()) {
        if (const ItemKind kind = kindOf(original, id); kind == ItemKind::Menu || kind == ItemKind::Font) {
            const std::string_view name = original.item(id)->name();
            const std::string_view target = kind == ItemKind::Menu ? "LOCKER_SWD" : "GAME_FNT";
            const FileFormat format = exportFormats(kind).front();
            importInto(game, target, format, exported(original, name, format));
            EXPECT_EQ(bytesOf(game, target), bytesOf(original, name)) << name;
            ++count;
        }
    }
    EXPECT_EQ(count, 20);
}

TEST(MenuFiles, JsonEditsGiveTheBytesOfTheSameEditsInTheEditor) {
    Project game = menuGame();
    Project expected = game;
    setFieldText(expected, {helpWindow, 2}, "A longer title");
    setFieldNumber(expected, {helpWindow, 0}, &MenuField::ink, 7);
    const QByteArray json = exported(game, "HELP_SWD", FileFormat::Json);
    EXPECT_EQ(importInto(game, "HELP_SWD", FileFormat::Json,
                         edited(edited(json, "Manual", "A longer title"), R"("ink": 50)", R"("ink": 7)")),
              Notes());
    EXPECT_TRUE(game == expected);

    QJsonObject bare = QJsonDocument::fromJson(json).object();
    bare.remove("original");
    EXPECT_EQ(importInto(game, "HELP_SWD", FileFormat::Json, QJsonDocument(bare).toJson()), Notes());
    EXPECT_EQ(describeChanges(menuGame(), game).at(0).text, "HELP_SWD: unused bytes");
}

TEST(MenuFiles, ImportWarnsOfAnUnsafeWindowAndRefusesWhatIsNone) {
    Project game = menuGame();
    const QByteArray json = exported(game, "HELP_SWD", FileFormat::Json);
    const auto error = [&](FileFormat format, const QByteArray& file) {
        return errorOf([&] { importInto(game, "HELP_SWD", format, file); });
    };
    EXPECT_TRUE(contains(error(FileFormat::Json, edited(json, "Manual", "€")), "fields[2].text: "));
    EXPECT_TRUE(contains(error(FileFormat::Json, edited(json, R"("version": 1)", R"("version": 2)")), "newer"));
    EXPECT_TRUE(contains(error(FileFormat::Json, exported(game, "map1g1", FileFormat::Json)), "not a menu window"));
    EXPECT_TRUE(contains(error(FileFormat::Bin, exported(game, "FONT2_FNT", FileFormat::Bin)), "not a menu window"));
    EXPECT_TRUE(game == menuGame());
    const Notes notes = importInto(game, "HELP_SWD", FileFormat::Json, edited(json, R"("first": 7)", R"("first": 70)"));
    EXPECT_TRUE(contains(notes.at(0), "starts on field 70"));
    EXPECT_EQ(requireMenu(game, helpWindow).first, 70);
}

TEST(MenuFiles, ReadsTheFirstVersion) {
    Project game = menuGame();
    const ItemId own = game.append(1, std::array{makeItem("OWN_SWD", {1})});
    EXPECT_EQ(importItemData(game, own, FileFormat::Json, readFile(ownData("menu-1.json"))), Notes());
    const Menu menu = requireMenu(game, own);
    EXPECT_EQ(menu.textOf(menu.fields.at(0)), "Hello");
    EXPECT_EQ(menu.boxOf(menu.fields[0]), (PixelBox{70, 90, 60, 12}));
}

TEST(MenuFiles, ExtractAlsoWritesWindowsAndFontsRaw) {
    const QTemporaryDir folder;
    const Project game = menuGame();
    extractItems(game, {helpWindow, game.find("FONT2_FNT").value()}, folder.path());
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files),
              QStringList({"FONT2_FNT.bin", "FONT2_FNT.png", "HELP_SWD.bin", "HELP_SWD.json"}));
}

TEST(MenuFiles, AnEditedWindowTravelsInAnExtendedMod) {
    Project game = menuGame();
    addDecoration(game, helpWindow, field_kind::text, {}, "Mine");
    const Mod mod = readMod(viewOf(writeMod(modBetween(menuGame(), game, {}))));
    EXPECT_TRUE(mod.isExtended);
    EXPECT_TRUE(applyMod(menuGame(), menuGame(), mod).project == game);
}

class FontSheetFile : public testing::Test {
protected:
    Notes importSheet() { return importItemData(game, id, FileFormat::Png, encodePng(sheet)); }
    /// The cells are 7x3.
    static QPoint cornerOf(int code) { return {code % 16 * 7, code / 16 * 3}; }

    Project game = menuGame();
    ItemId id = game.find("FONT2_FNT").value();
    QImage sheet = decodeImage(exportItemData(game, id, FileFormat::Png)).convertToFormat(QImage::Format_ARGB32);
};

TEST_F(FontSheetFile, SavedAgainItChangesNoByte) {
    Font font = tinyFont();
    font.glyphs[1] = Glyph();
    font.glyphs['a']->shades = {255, 33, 32, 0};
    font.absentWidths[200] = 3;
    Bytes odd = encodeFont(font);
    odd.push_back(9);
    game.replaceBytes(id, odd);
    sheet = decodeImage(exportItemData(game, id, FileFormat::Png)).convertToFormat(QImage::Format_Indexed8);
    EXPECT_EQ(importSheet(), Notes());
    EXPECT_EQ(bytesOf(game, "FONT2_FNT"), odd);
}

TEST_F(FontSheetFile, PaintWidensAddsAndRemovesGlyphs) {
    sheet.setPixel(cornerOf('A') + QPoint(3, 1), qRgb(255, 255, 255));
    sheet.setPixel(cornerOf(130), qRgb(246, 247, 248));
    for (const QPoint pixel : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
        sheet.setPixel(cornerOf('B') + pixel, qRgb(255, 0, 255));
    }
    EXPECT_EQ(importSheet(), Notes{"1 pixel took the nearest of a font sheet's colours"});
    Font expected = tinyFont();
    expected.glyphs['A'] = Glyph{4, {1, 0, 0, 0, 0, 2, 0, 1}};
    expected.glyphs['B'].reset();
    expected.glyphs[130] = Glyph{1, {2, 0}};
    EXPECT_TRUE(decodeFont(game.item(id)->bytes()) == expected);
    EXPECT_TRUE(contains(describeChanges(menuGame(), game).at(0).text, R"("B" (U+0042), "é" (U+00E9) redrawn)"));
}

TEST_F(FontSheetFile, AnotherPictureAndTooManyPixelsAreRefused) {
    sheet.setPixel(6, 0, qRgb(255, 255, 255));
    EXPECT_TRUE(contains(errorOf([&] { importSheet(); }), "pixel 6, 0: "));
    sheet = sheet.copy(0, 0, 100, 48);
    EXPECT_TRUE(contains(errorOf([&] { importSheet(); }), "100x48"));
    Font large{.height = 12};
    large.glyphs.fill(Glyph{11, Bytes(132)});
    EXPECT_TRUE(contains(errorOf([&] { encodeFont(large); }), "32,768"));
}

} // namespace
} // namespace raptor::test
