#pragma once

#include "core/demo/art/Easel.h"
#include "core/format/Font.h"

#include <string_view>

namespace raptor::demo {

/// Printable ASCII, for the preview of texts.
Font makeFont();
/// Outlined capitals or digits for the display, each 8x9.
Canvas caption(std::string_view text, Ramp ramp);

} // namespace raptor::demo
