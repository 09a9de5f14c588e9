#pragma once

#include "core/exchange/KindFormats.h"

namespace raptor {

/// JSON both ways, and a PNG of the window at rest. An import notes each fault of the window, and refuses none.
KindFormats menuFormats();

} // namespace raptor
