#pragma once

#include "core/base/Bytes.h"

namespace raptor {

struct TextScreenCell {
    /// Never a control character, and always a single UTF-16 unit.
    char32_t character = U' ';
    /// Opaque 0xAARRGGBB.
    std::uint32_t foreground = 0;
    std::uint32_t background = 0;
    bool blinks = false;

    bool operator==(const TextScreenCell&) const = default;
};

/// A DOS text-mode screen, such as the game leaves when it exits.
struct TextScreen {
    static constexpr int columns = 80;
    static constexpr int rows = 25;

    /// Row by row.
    std::vector<TextScreenCell> cells;

    const TextScreenCell& at(int column, int row) const { return cells[row * columns + column]; }
};

TextScreen decodeTextScreen(ByteView data);

} // namespace raptor
