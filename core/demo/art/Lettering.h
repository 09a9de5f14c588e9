#pragma once

#include "core/format/Font.h"

namespace raptor::demo {

/// Printable ASCII, for the preview of texts.
Font makeFont();

} // namespace raptor::demo
