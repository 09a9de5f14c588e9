#include "core/format/Font.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Error.h"

#include <fmt/format.h>

namespace raptor {
namespace {

constexpr int noGlyph = -1;

} // namespace

Font decodeFont(ByteView data) {
    ByteReader reader(data);
    Font font{.height = reader.i32()};
    if (font.height < 1 || font.height > Font::tallest) {
        ByteReader::failAt(0, fmt::format("the font's height is {}, outside 1..{}", font.height, Font::tallest));
    }
    const std::size_t offsetsStart = reader.position();
    ByteReader offsets(reader.bytes(2 * font.glyphs.size()));
    const ByteView widths = reader.bytes(font.glyphs.size());
    const ByteView shades = reader.bytes(reader.remaining());
    for (std::size_t code = 0; code < font.glyphs.size(); ++code) {
        const int offset = offsets.i16();
        if (offset == noGlyph) {
            font.absentWidths[code] = widths[code];
            continue;
        }
        const int size = widths[code] * font.height;
        if (offset < 0 || offset + size > std::ssize(shades)) {
            ByteReader::failAt(offsetsStart + 2 * code, fmt::format("glyph {} lies outside the font's data", code));
        }
        const ByteView own = shades.subspan(offset, size);
        font.glyphs[code] = Glyph{widths[code], Bytes(own.begin(), own.end())};
    }
    return font;
}

Bytes encodeFont(const Font& font) {
    ByteWriter writer;
    writer.int32(font.height);
    Bytes widths;
    Bytes shades;
    for (const std::optional<Glyph>& glyph : font.glyphs) {
        if (glyph && !std::in_range<std::int16_t>(shades.size())) {
            throw Error("the glyphs have more than the 32,768 pixels that a font can hold");
        }
        writer.int16(glyph ? countOf(shades) : noGlyph);
        widths.push_back(static_cast<std::uint8_t>(font.widthOf(static_cast<std::uint8_t>(widths.size()))));
        if (glyph) {
            shades.insert(shades.end(), glyph->shades.begin(), glyph->shades.end());
        }
    }
    writer.bytes(widths);
    writer.bytes(shades);
    return writer.take();
}

} // namespace raptor
