#pragma once

#include "core/base/Bytes.h"

namespace raptor {

/// The game mixes at this rate, without interpolation.
inline constexpr int effectRate = 11025;
/// The DOS game plays nothing shorter.
inline constexpr std::size_t minEffectSamples = 17;
/// With more, the game's sample count overflows.
inline constexpr std::size_t maxEffectSamples = (std::size_t{1} << 23) - 33;

/// The digital version of a sound effect.
struct SoundEffect {
    static constexpr std::uint8_t silence = 128;

    int rate = effectRate;
    /// Mono and unsigned, without the file's padding.
    Bytes samples;

    double seconds() const { return static_cast<double>(samples.size()) / rate; }
    bool operator==(const SoundEffect&) const = default;
};

/// Whether it starts like a digital effect.
bool hasSoundEffectSignature(ByteView data);
/// Both throw for a rate or length that would harm the game.
SoundEffect decodeSoundEffect(ByteView data);
Bytes encodeSoundEffect(const SoundEffect& effect);

} // namespace raptor
