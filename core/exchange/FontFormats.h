#pragma once

#include "core/exchange/KindFormats.h"

namespace raptor {

/// A PNG of 16x16 cells, one for each character. A glyph is as wide as the part of its cell that is not magenta, so the
/// widths survive any paint program. docs/reference/menus.md has the colours.
KindFormats fontFormats();

} // namespace raptor
