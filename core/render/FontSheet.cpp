#include "core/render/FontSheet.h"

#include "core/render/Canvas.h"

#include <algorithm>

namespace raptor {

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
    Canvas sheet(fontSheetColumns * cell.x, (lastRow - firstRow + 1) * cell.y);
    for (const int code : codes) {
        const Pixel corner{code % fontSheetColumns * cell.x, (code / fontSheetColumns - firstRow) * cell.y};
        sheet.drawGlyph(*font.glyphs[code], corner + Pixel{margin, margin}, colour);
    }
    return sheet.take();
}

} // namespace raptor
