#pragma once

#include "core/demo/sound/Arranger.h"

namespace raptor::demo {

/// For `RAP1_MUS` to `RAP8_MUS`.
std::vector<Tune> levelTunes();

} // namespace raptor::demo
