#pragma once

#include "core/base/Bytes.h"

#include <array>
#include <optional>

namespace raptor {

struct Glyph {
    int width = 0;
    /// Row by row: 0 is clear, and any other value is added to the pen's colour index.
    Bytes shades;
};

struct Font {
    static constexpr int glyphGap = 1;
    static constexpr int lineGap = 3;

    int height = 0;
    /// By the character's byte in code page 437.
    std::array<std::optional<Glyph>, 256> glyphs;
};

Font decodeFont(ByteView data);
/// The glyphs must be under 32 KiB together.
Bytes encodeFont(const Font& font);

} // namespace raptor
