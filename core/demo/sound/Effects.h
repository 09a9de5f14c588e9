#pragma once

#include "core/format/SoundEffect.h"

#include <string_view>

namespace raptor::demo {

struct NamedEffect {
    /// Of its marker in archive 0.
    int index;
    std::string_view name;
    SoundEffect sound;
};

/// By rising index.
std::vector<NamedEffect> makeEffects();

} // namespace raptor::demo
