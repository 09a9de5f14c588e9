#include "core/base/ByteWriter.h"
#include "core/exchange/TextFiles.h"
#include "core/format/Cutscene.h"
#include "core/format/Font.h"
#include "core/format/Text.h"
#include "core/format/TextScreen.h"
#include "core/project/ItemKind.h"
#include "core/render/FontSheet.h"
#include "core/render/TextPreview.h"
#include "tests/fuzz/Parser.h"
#include "tests/support/SmallGame.h"

namespace raptor::fuzz {
namespace {

constexpr std::string_view script = "TEXT_POS 20 20\r\nTEXT_COLOR 64\r\nHello\r\nTEXT_DOWN 6\r\nTEXT_RIGHT 9\r\n"
                                    "TEXT_IMAGE SHIP_PIC 300 190\r\nTEXT_IMAGE TURRET_PIC\r\n\x82\xDB\r\n\x1A";

/// Two rows high, with the same glyph for every letter.
Bytes smallFont() {
    ByteWriter font;
    font.int32(2);
    for (int code = 0; code < 256; ++code) {
        font.int16(code >= 'A' && code <= 'z' ? 0 : -1);
    }
    font.bytes(Bytes(256, 2));
    font.bytes(Bytes{1, 0, 2, 3});
    return font.take();
}

Project gameWithFont(ByteView font) {
    Project project = tinyGame();
    project.append(0, std::array{test::makeItem("FONT2_FNT", copyOf(font))});
    return project;
}

void preview(const Project& project, std::string_view text) {
    for (const TextWarning& warning : previewText(project, text, blankTextPage()).warnings) {
        requireOneLine(warning.message);
    }
}

/// The bytes serve as an item, as a file to import and as what a user has typed.
void readText(ByteView file, int variant) {
    static const Project project = gameWithFont(smallFont());
    require(areSame(textToItem(textFromItem(file), file), file), "an unchanged text keeps its bytes");
    if (const auto item = attempt([&] { return importText(file, copyOf(script)); })) {
        attempt([&] { importText(exportText(*item), copyOf(script)); });
    }
    preview(project, variant % 2 == 0 ? textFromItem(file) : std::string(file.begin(), file.end()));
}

void readFont(ByteView file, int /*variant*/) {
    if (const auto font = attempt([&] { return decodeFont(file); })) {
        fontSheet(*font);
    }
    preview(gameWithFont(file), textFromItem(copyOf(script)));
}

/// The file is a first frame, and all but its fill colour a second one.
void readCutscene(ByteView file, int variant) {
    const std::array frames{file, file.subspan(file.empty() ? 0 : 1)};
    const bool isWhole = attempt([&] { checkCutsceneFrame(file, true); });
    const auto screens = attempt([&] { return decodeCutscene(std::span(frames).first(1 + variant % 2)); });
    require(isWhole || !screens, "a damaged frame is not drawn");
    if (screens) {
        const std::vector<Bytes> encoded = encodeCutscene(*screens);
        require(decodeCutscene(std::vector<ByteView>(encoded.begin(), encoded.end())) == *screens,
                "a cutscene survives encoding");
    }
}

Bytes cutsceneFrame() {
    Picture screen = Picture::blank(PictureKind::Block, cutsceneWidth, cutsceneHeight);
    screen.set(5, 5, 9);
    screen.set(cutsceneWidth - 1, cutsceneHeight - 1, 7);
    return encodeCutscene(std::array{screen}).front();
}

} // namespace

Parsers storyParsers() {
    return {{{copyOf(script)}, readText, 2, true},
            {{smallFont()}, readFont},
            {{cutsceneFrame()}, readCutscene, 2},
            {{Bytes(textScreenBytes, 'a')}, [](ByteView file, int) { attempt([&] { decodeTextScreen(file); }); }}};
}

} // namespace raptor::fuzz
