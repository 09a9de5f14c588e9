#pragma once

#include "core/base/Bytes.h"

#include <array>
#include <optional>

namespace raptor {

struct Glyph {
    int width = 0;
    /// Row by row: 0 is clear, and any other value counts up from the pen's colour index, which 1 draws.
    Bytes shades;

    bool operator==(const Glyph&) const = default;
};

struct Font {
    static constexpr int glyphGap = 1;
    static constexpr int lineGap = 3;
    static constexpr int tallest = 200;

    int height = 0;
    /// By the character's byte in code page 437.
    std::array<std::optional<Glyph>, 256> glyphs;
    /// The widths stored for characters without a glyph. They only shift a centred label.
    std::array<std::uint8_t, 256> absentWidths{};

    int widthOf(std::uint8_t code) const { return glyphs[code] ? glyphs[code]->width : absentWidths[code]; }
    bool operator==(const Font&) const = default;
};

Font decodeFont(ByteView data);
/// Throws if the glyphs do not fit into 32 KiB.
Bytes encodeFont(const Font& font);

} // namespace raptor
