#pragma once

#include "core/format/Font.h"
#include "core/format/Picture.h"

namespace raptor {

inline constexpr int fontSheetColumns = 16;

/// A black block of equal cells, 16 to a row, from the first row of the code page that has a glyph to the last.
Picture fontSheet(const Font& font, std::uint8_t colour = 80);

} // namespace raptor
