#pragma once

#include "core/format/Mus.h"

#include <array>

namespace raptor {

/// What to change on one channel of a song. The default changes nothing.
struct ChannelMix {
    static constexpr int maxVolume = 400;
    static constexpr int maxTransposition = 48;

    /// A melodic program, in place of every one that the channel uses. Not for the drums.
    std::optional<int> instrument;
    /// In percent. Past `volumeRoomOf` the channel gets no louder.
    int volume = 100;
    /// In semitones. Not for the drums, whose keys are their instruments.
    int transposition = 0;
    /// Unlike muting, this frees the channel's voices for the others.
    bool removed = false;

    bool operator==(const ChannelMix&) const = default;
};

/// By the song's channel.
using SongMix = std::array<ChannelMix, musChannelCount>;

/// Keeps the length and the channels' numbers. Throws for a value that is out of range, or that the drums do not take.
Song withMix(const Song& song, const SongMix& mix);

/// The `ChannelMix::volume` at which the channel's loudest note and volume reach the game's highest: 100 or more.
int volumeRoomOf(const Song& song, int channel);

} // namespace raptor
