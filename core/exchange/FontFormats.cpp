#include "core/exchange/FontFormats.h"

#include "core/base/Error.h"
#include "core/base/Plural.h"
#include "core/files/Images.h"
#include "core/format/Font.h"

#include <fmt/format.h>

#include <ranges>
#include <unordered_map>

namespace raptor {
namespace {

constexpr int glyphsInRow = 16;
constexpr int widestGlyph = 255;
/// Shades after these are rare, and get blues.
constexpr int greyShades = 32;
/// In place of a shade, for what belongs to no glyph.
constexpr int outsideGlyph = -1;

QRgb colourOfShade(int shade) {
    if (shade <= 0) {
        return shade == outsideGlyph ? qRgb(255, 0, 255) : qRgb(0, 0, 96);
    }
    const int grey = 255 - 8 * (shade - 1);
    return shade <= greyShades ? qRgb(grey, grey, grey) : qRgb(0, shade, 255);
}

/// A cell's last row and column part it from its neighbours.
QImage sheetOfFont(const Font& font) {
    constexpr int roomToWiden = 4;
    int widest = 0;
    for (const std::optional<Glyph>& glyph : font.glyphs) {
        widest = std::max(widest, glyph ? glyph->width : 0);
    }
    const QSize cell(std::min(widest + roomToWiden, widestGlyph) + 1, font.height + 1);
    QImage sheet(cell * glyphsInRow, QImage::Format_RGB32);
    sheet.fill(colourOfShade(outsideGlyph));
    for (int code = 0; code < countOf(font.glyphs); ++code) {
        const Glyph glyph = font.glyphs[code].value_or(Glyph());
        for (int index = 0; index < countOf(glyph.shades); ++index) {
            sheet.setPixel(code % glyphsInRow * cell.width() + index % glyph.width,
                           code / glyphsInRow * cell.height() + index / glyph.width,
                           colourOfShade(glyph.shades[index]));
        }
    }
    return sheet;
}

class FontSheetReader {
public:
    explicit FontSheetReader(const QImage& sheet)
        : sheet_(sheet.convertToFormat(QImage::Format_ARGB32)),
          cell_(sheet.width() / glyphsInRow, sheet.height() / glyphsInRow) {
        if (cell_ * glyphsInRow != sheet.size() || std::min(cell_.width(), cell_.height()) < 2 ||
            cell_.height() > Font::tallest + 1) {
            throw Error(
                fmt::format("a font sheet has 16 by 16 equal cells, from 2x2 to {}x{}, but this picture is {}x{}",
                            widestGlyph + 1, Font::tallest + 1, sheet.width(), sheet.height()));
        }
        for (int shade = outsideGlyph; shade <= 255; ++shade) {
            shades_[colourOfShade(shade)] = shade;
        }
    }

    int fontHeight() const { return cell_.height() - 1; }
    int strayPixels() const { return strayPixels_; }

    std::optional<Glyph> glyphOf(int code) {
        const QRect cell({code % glyphsInRow * cell_.width(), code / glyphsInRow * cell_.height()}, cell_);
        std::vector<int> shades;
        Glyph glyph;
        for (int y = cell.top(); y <= cell.bottom(); ++y) {
            for (int x = cell.left(); x <= cell.right(); ++x) {
                if (shades.emplace_back(shadeOf(sheet_.pixel(x, y))) == outsideGlyph) {
                    continue;
                }
                if (x == cell.right() || y == cell.bottom()) {
                    throw Error(fmt::format("pixel {}, {}", x, y),
                                "in a font sheet, the last row and column of each cell are magenta (FF00FF)");
                }
                glyph.width = std::max(glyph.width, x - cell.left() + 1);
            }
        }
        for (int index = 0; index < glyph.width * fontHeight(); ++index) {
            const int shade = shades[index / glyph.width * cell_.width() + index % glyph.width];
            glyph.shades.push_back(static_cast<std::uint8_t>(std::max(shade, 0)));
        }
        return glyph.width > 0 ? std::optional(glyph) : std::nullopt;
    }

private:
    int shadeOf(QRgb colour) {
        if (qAlpha(colour) < 128) {
            return 0;
        }
        if (const auto exact = shades_.find(colour | ~RGB_MASK); exact != shades_.end()) {
            return exact->second;
        }
        ++strayPixels_;
        const auto distance = [colour](int shade) {
            const QRgb other = colourOfShade(shade);
            return std::abs(qRed(colour) - qRed(other)) + std::abs(qGreen(colour) - qGreen(other)) +
                   std::abs(qBlue(colour) - qBlue(other));
        };
        return std::ranges::min(std::views::iota(outsideGlyph, greyShades + 1), {}, distance);
    }

    QImage sheet_;
    QSize cell_;
    std::unordered_map<QRgb, int> shades_;
    int strayPixels_ = 0;
};

void readFontSheet(ItemImport& in) {
    FontSheetReader reader(decodeImage(in.file));
    const bool isDamaged = itemDamage(in.project, in.id).has_value();
    const Font old = isDamaged ? Font() : decodeFont(in.data);
    Font font = old;
    font.height = reader.fontHeight();
    for (int code = 0; code < countOf(font.glyphs); ++code) {
        // A sheet cannot tell a glyph without width from none.
        if (std::optional<Glyph> glyph = reader.glyphOf(code);
            glyph || (old.glyphs[code] && old.glyphs[code]->width > 0)) {
            font.glyphs[code] = std::move(glyph);
        }
    }
    if (std::ranges::count(font.glyphs, std::optional<Glyph>()) == countOf(font.glyphs) && font != old) {
        throw Error("the sheet has no glyphs");
    }
    if (reader.strayPixels() > 0) {
        in.notes.push_back(counted(reader.strayPixels(), "pixel") + " took the nearest of a font sheet's colours");
    }
    if (!isDamaged && font.height != old.height) {
        in.notes.push_back(
            fmt::format("the font's height changed from {} to {}, which moves lines of text", old.height, font.height));
    }
    if (font != old) {
        in.store(encodeFont(font));
    }
}

} // namespace

KindFormats fontFormats() {
    const auto write = [](const ItemExport& out) { return encodePng(sheetOfFont(decodeFont(out.data))); };
    return {.codecs = {{FileFormat::Png, write, readFontSheet}}, .checkRaw = [](ByteView data) { decodeFont(data); }};
}

} // namespace raptor
