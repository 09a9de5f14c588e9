#pragma once

#include "core/base/Bytes.h"

#include <optional>
#include <string>

namespace raptor {

/// The game mixes at this rate, without interpolation.
inline constexpr int effectRate = 11025;
/// The DOS game plays nothing shorter.
inline constexpr std::size_t minEffectSamples = 17;
/// With more, the game's sample count overflows.
inline constexpr std::size_t maxEffectSamples = (std::size_t{1} << 23) - 33;
/// The longest that the port was seen to run with. With an effect of 500 seconds it quits.
inline constexpr int safeEffectSeconds = 240;
inline constexpr std::size_t safeEffectSamples = std::size_t{safeEffectSeconds} * effectRate;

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
/// How many samples a digital effect's header states, whether or not the rest is sound. 0 for any other data.
std::size_t statedEffectSamples(ByteView data);
/// Why so many samples are too many for the game, as a clause. Nothing if they are not.
std::optional<std::string> effectLengthFault(std::size_t samples);
/// Both throw for a rate or length that would harm the game.
SoundEffect decodeSoundEffect(ByteView data);
Bytes encodeSoundEffect(const SoundEffect& effect);

} // namespace raptor
