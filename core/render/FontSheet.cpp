#include "core/render/FontSheet.h"

#include <algorithm>

namespace raptor {

void drawGlyph(Picture& picture, const Glyph& glyph, Pixel at, std::uint8_t colour) {
    const PixelBox whole{0, 0, picture.width, picture.height};
    for (int index = 0; index < countOf(glyph.shades); ++index) {
        const Pixel pixel = at + Pixel{index % glyph.width, index / glyph.width};
        if (glyph.shades[index] != 0 && whole.contains(pixel)) {
            picture.set(pixel.x, pixel.y, static_cast<std::uint8_t>(colour + glyph.shades[index]));
        }
    }
}

Picture fontSheet(const Font& font, std::uint8_t colour) {
    constexpr int margin = 2;
    std::vector<int> codes;
    int widest = 1;
    for (int code = 0; code < countOf(font.glyphs); ++code) {
        if (font.glyphs[code]) {
            codes.push_back(code);
            widest = std::max(widest, font.glyphs[code]->width);
        }
    }
    const int firstRow = codes.empty() ? 0 : codes.front() / fontSheetColumns;
    const int lastRow = codes.empty() ? 0 : codes.back() / fontSheetColumns;
    const Pixel cell{widest + 2 * margin, font.height + 2 * margin};
    Picture sheet = Picture::blank(PictureKind::Block, fontSheetColumns * cell.x, (lastRow - firstRow + 1) * cell.y);
    for (const int code : codes) {
        const Pixel corner{code % fontSheetColumns * cell.x, (code / fontSheetColumns - firstRow) * cell.y};
        drawGlyph(sheet, *font.glyphs[code], corner + Pixel{margin, margin}, colour);
    }
    return sheet;
}

} // namespace raptor
