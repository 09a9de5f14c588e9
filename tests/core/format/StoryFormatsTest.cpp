#include "core/format/CodePage437.h"
#include "core/format/Cutscene.h"
#include "core/format/DemoRecording.h"
#include "core/format/Font.h"
#include "core/format/Text.h"
#include "core/format/TextCommand.h"
#include "core/format/TextScreen.h"
#include "tests/support/TestData.h"

#include <random>

namespace raptor::test {
namespace {

using namespace std::string_view_literals;

Bytes raw(std::string_view text) {
    return {text.begin(), text.end()};
}

TEST(Text, IsCodePage437WithCrlfAndAnEndMark) {
    EXPECT_EQ(textFromItem(raw("caf\x82\r\n\xDB\xE1\r\n\x1A")), "café\n█ß\n");
    for (const char* text : {"café\n█ß\n", "café\r\n█ß\r\n", "café\r█ß\r", "\uFEFFcafé\n█ß\n\x1A"}) {
        EXPECT_EQ(textToItem(text), raw("caf\x82\r\n\xDB\xE1\r\n\x1A")) << text;
    }
}

TEST(Text, EveryByteHasItsOwnCharacter) {
    for (int code = 0; code < 256; ++code) {
        const auto byte = static_cast<std::uint8_t>(code);
        EXPECT_EQ(toCodePage437(fromCodePage437(byte)), byte);
        if (code != '\r' && code != '\n') {
            const Bytes item{byte, 'x', textEndMark};
            EXPECT_EQ(textToItem(textFromItem(item)), item) << code;
        }
    }
}

TEST(Text, UnchangedKeepsItsBytesAndChangedKeepsItsClosing) {
    const Bytes odd = raw("a\nb\r\n\x1A\x1A\0"sv);
    EXPECT_EQ(textToItem("a\r\nb\n", odd), odd);
    EXPECT_EQ(textToItem("c\n", odd), raw("c\r\n\x1A\x1A\0"sv));
    EXPECT_EQ(textToItem("c\n", raw("no mark\r\n")), raw("c\r\n"));
}

TEST(Text, AForeignCharacterIsNamedWithItsPlace) {
    EXPECT_EQ(errorOf([] { textToItem("ok\r\né€"); }),
              "line 2, column 2: the game's code page 437 has no \"€\" (U+20AC)");
    EXPECT_TRUE(contains(errorOf([] { textToItem("🚀"); }), "\"🚀\" (U+1F680)"));
    for (const char* broken : {"a\xC3", "a\x80", "a\xC0\x80", "a\xED\xA0\x80", "a\xFF"}) {
        EXPECT_TRUE(contains(errorOf([&] { textToItem(broken); }), "line 1, column 2"));
    }
}

TEST(TextCommand, TakesExactlyItsArguments) {
    EXPECT_EQ(parseTextCommand("TEXT_POS  12 -3 ")->numbers, (std::vector{12, -3}));
    EXPECT_EQ(parseTextCommand("TEXT_IMAGE A_PIC")->image, "A_PIC");
    EXPECT_EQ(parseTextCommand("TEXT_IMAGE A_PIC 1,2")->fault, "");
    EXPECT_FALSE(parseTextCommand("TEXT_POSE 1 2"));
    EXPECT_TRUE(resemblesTextCommand(" text_pos 1 2"));
    for (const char* line : {"TEXT_POS 1", "TEXT_POS 1 2 3", "TEXT_COLOR 256", "TEXT_DOWN 5px", "TEXT_RIGHT",
                             "TEXT_IMAGE", "TEXT_IMAGE A_PIC", "TEXT_IMAGE A_PIC 1", "TEXT_DOWN 99999999999"}) {
        EXPECT_NE(parseTextCommand(line)->fault, "") << line;
    }
}

TEST(Font, ReadsGlyphsAndRefusesOneOutsideItsData) {
    Bytes data{2, 0, 0, 0};
    data.resize(516, 0xFF);
    data.resize(772, 0);
    data[4 + 2 * 'A'] = 1;
    data[5 + 2 * 'A'] = 0;
    data[516 + 'A'] = 2;
    data.insert(data.end(), {9, 1, 0, 2, 3});
    const Font font = decodeFont(data);
    EXPECT_EQ(font.height, 2);
    EXPECT_EQ(font.glyphs['A'].value().shades, (Bytes{1, 0, 2, 3}));
    EXPECT_FALSE(font.glyphs['B']);
    data.pop_back();
    EXPECT_EQ(errorOf([&] { decodeFont(data); }), "byte 134: glyph 65 lies outside the font's data");
    data[3] = 0x7F;
    EXPECT_TRUE(contains(errorOf([&] { decodeFont(data); }), "height"));
}

const Bytes firstFrame{7, 1, 0, 0, 0, 0x41, 1, 2, 0, 20, 21, 0, 0, 0, 0, 0, 0, 0, 0};
const Bytes secondFrame{5, 0, 9, 9, 0xFF, 0xF9, 1, 0, 30, 0, 0, 1, 2, 3, 4, 5, 6};

TEST(Cutscene, EachFrameDrawsOverTheOneBefore) {
    const std::vector<Picture> screens = decodeCutscene(std::vector<ByteView>{firstFrame, secondFrame});
    Bytes expected(64000, 7);
    expected[321] = 20;
    expected[322] = 21;
    EXPECT_EQ(screens.at(0).pixels, expected);
    expected.back() = 30;
    EXPECT_EQ(screens.at(1).pixels, expected);
}

TEST(Cutscene, AFrameKeepsItsBytesWhileTheyStillShowIt) {
    const std::vector<ByteView> original{firstFrame, secondFrame, secondFrame};
    std::vector<Picture> screens = decodeCutscene(original);
    screens[0].set(5, 5, 99);
    const std::vector<Bytes> frames = encodeCutscene(screens, original);
    EXPECT_NE(frames[1], secondFrame);
    EXPECT_EQ(frames[2], secondFrame);
    EXPECT_EQ(decodeCutscene(std::vector<ByteView>(frames.begin(), frames.end())), screens);
}

TEST(Cutscene, AnyScreensSurviveEncoding) {
    std::mt19937 random(1);
    std::vector<Picture> screens;
    Picture screen = Picture::blank(PictureKind::Block, 320, 200);
    for (const int changes : {0, 1, 5000, 0, 300000}) {
        for (int change = 0; change < changes; ++change) {
            screen.pixels[random() % 64000] = static_cast<std::uint8_t>(random());
        }
        screens.push_back(screen);
    }
    const std::vector<Bytes> frames = encodeCutscene(screens);
    EXPECT_EQ(decodeCutscene(std::vector<ByteView>(frames.begin(), frames.end())), screens);
    EXPECT_EQ(frames[3].size(), 8U);
    EXPECT_LE(frames[4].size(), 64016U);
}

TEST(Cutscene, DamageNamesTheFrame) {
    Bytes wide = secondFrame;
    wide[6] = 2;
    EXPECT_EQ(errorOf([&] { decodeCutscene(std::vector<ByteView>{firstFrame, wide}); }),
              "frame 1: byte 0: a patch of 2 pixels at 63999 runs off the screen");
    for (std::size_t size = 0; size < firstFrame.size(); ++size) {
        EXPECT_TRUE(
            contains(errorOf([&] { checkCutsceneFrame(ByteView(firstFrame).first(size), true); }), "cut short"));
    }
    EXPECT_TRUE(contains(errorOf([] { decodeCutscene(std::vector<ByteView>(1001, secondFrame)); }), "limit"));
}

TEST(TextScreen, GivesSymbolsColoursAndBlinking) {
    Bytes data(4000);
    data[162] = 3;
    data[163] = 0x9E;
    const TextScreen screen = decodeTextScreen(data);
    EXPECT_EQ(screen.at(1, 1), (TextScreenCell{U'♥', 0xFFFFFF55, 0xFF0000AA, true}));
    EXPECT_EQ(screen.at(79, 24), (TextScreenCell{U' ', 0xFF000000, 0xFF000000, false}));
    EXPECT_TRUE(contains(errorOf([] { decodeTextScreen(Bytes(3999)); }), "not 3999"));
}

TEST(DemoRecording, HasALevelAndAPath) {
    Bytes data{0, 0, 0, 0, 1, 0, 4, 0, 2, 0, 0, 0, 1, 0, 1, 0, 0xF2, 0xFF, 160, 0, 4, 0, 0, 0};
    const DemoRecording recording = decodeDemoRecording(data);
    EXPECT_EQ(std::pair(recording.sector, recording.wave), std::pair(2, 5));
    ASSERT_EQ(recording.frames.size(), 1U);
    EXPECT_EQ(std::pair(recording.frames[0].x, recording.frames[0].y), std::pair(-14, 160));
    data.pop_back();
    EXPECT_EQ(errorOf([&] { decodeDemoRecording(data); }), "byte 8: the header counts 2 records, but there are 1");
}

} // namespace
} // namespace raptor::test
