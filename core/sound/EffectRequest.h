#pragma once

#include <string_view>

namespace raptor {

/// One sound effect as the game asks for it.
struct EffectRequest {
    /// The name of its marker: "GUN_FX".
    std::string_view sample;
    /// 128 is the sample's own.
    int pitch = 128;
    /// 0..127
    int volume = 127;
    /// 1..255, from left to right.
    int pan = 127;
    /// When channels run short, the lower number wins.
    int priority = 0;

    bool operator==(const EffectRequest&) const = default;
};

} // namespace raptor
