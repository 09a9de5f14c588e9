#pragma once

#include "core/format/Mus.h"

#include <bitset>

namespace raptor {

/// The port plays on an OPL3, in stereo; the DOS game on an OPL2, in mono.
enum class Chip : std::uint8_t { Opl3, Opl2 };

constexpr int voiceCountOf(Chip chip) {
    return chip == Chip::Opl3 ? 18 : 9;
}

inline constexpr int gameSampleRate = 44100;
inline constexpr int fullVolume = 127;
/// Of each channel, when a song starts or loops.
inline constexpr int startVolume = 100;

using ChannelSet = std::bitset<musChannelCount>;

struct PlayOptions {
    Chip chip = Chip::Opl3;
    bool loop = false;
    /// As at the start of a level.
    bool fadeIn = false;
    /// The game's setting: a limit on each channel's volume, not a gain.
    int masterVolume = fullVolume;

    bool operator==(const PlayOptions&) const = default;
};

} // namespace raptor
