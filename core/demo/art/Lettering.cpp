#include "core/demo/art/Lettering.h"

#include <bit>
#include <string_view>

namespace raptor::demo {
namespace {

constexpr int letterHeight = 8;
constexpr int spaceWidth = 3;

/// From the space on. Each digit, in base 32, is a row of five pixels.
constexpr std::string_view shapes = "00000000 44444040 AA000000 AAVAVAA0 4FKE5U40 OP248J30 CIK8LID0 44000000 "
                                    "24888420 84222480 04LEL400 044V4400 00000448 000E0000 00000040 11248GG0 "
                                    "EHJLPHE0 4C4444E0 EH1248V0 U11E11U0 26AIV220 VGU11HE0 EGGUHHE0 V1244440 "
                                    "EHHEHHE0 EHHF11E0 00400040 00400448 248G8420 00V0V000 84212480 EH124040 "
                                    "EHNLNGE0 EHHVHHH0 UHHUHHU0 EHGGGHE0 UHHHHHU0 VGGUGGV0 VGGUGGG0 EHGNHHF0 "
                                    "HHHVHHH0 E44444E0 1111HHE0 HIKOKIH0 GGGGGGV0 HRLLHHH0 HPLJHHH0 EHHHHHE0 "
                                    "UHHUGGG0 EHHHLID0 UHHUKIH0 FGGE11U0 V4444440 HHHHHHE0 HHHHHA40 HHHLLRH0 "
                                    "HHA4AHH0 HHA44440 V1248GV0 E88888E0 GG842110 E22222E0 4AH00000 0000000V "
                                    "84000000 00617970 88E999E0 00788870 11799970 0069F870 34E44440 0079971E "
                                    "88E99990 40444440 2022222C 889ACA90 44444420 00ULLLL0 00E99990 00699960 "
                                    "00E99E88 00799711 00BC8880 007861E0 44E44430 00999970 00HHHA40 00HHLLA0 "
                                    "00HA4AH0 0099971E 00F248F0 64484460 44444440 C44244C0 008L2000 ";

Glyph glyphOf(int code) {
    const std::string_view digits = shapes.substr(static_cast<std::size_t>(code - ' ') * (letterHeight + 1));
    std::array<unsigned, letterHeight> rows{};
    unsigned used = 0;
    for (int y = 0; y < letterHeight; ++y) {
        rows[y] = digits[y] <= '9' ? digits[y] - '0' : digits[y] - 'A' + 10;
        used |= rows[y];
    }
    const auto left = static_cast<int>(std::bit_width(used));
    Glyph glyph{used == 0 ? spaceWidth : left - std::countr_zero(used), {}};
    for (int y = 0; y < letterHeight; ++y) {
        for (int x = 0; x < glyph.width; ++x) {
            const bool isInked = used != 0 && (rows[y] >> (left - 1 - x) & 1) != 0;
            glyph.shades.push_back(static_cast<std::uint8_t>(isInked ? 15 - y / 3 : 0));
        }
    }
    return glyph;
}

} // namespace

Font makeFont() {
    Font font{.height = letterHeight};
    for (int code = ' '; code <= '~'; ++code) {
        font.glyphs[code] = glyphOf(code);
    }
    return font;
}

Canvas caption(std::string_view text, Ramp ramp) {
    Canvas c(8 * countOf(text), letterHeight + 1);
    for (int place = 0; place < countOf(text); ++place) {
        const Glyph glyph = glyphOf(text[place]);
        // Letters such as W have no room for a thicker pen.
        const int pen = text[place] >= '0' && text[place] <= '9' ? 2 : 1;
        for (int at = 0; at < countOf(glyph.shades); ++at) {
            if (const int y = at / glyph.width; glyph.shades[at] != 0) {
                c.paint(box(8 * place + (7 - glyph.width) / 2 + at % glyph.width, y + 1, pen, 1), ramp(15 - y * 2 / 3));
            }
        }
    }
    c.outline();
    return c;
}

} // namespace raptor::demo
