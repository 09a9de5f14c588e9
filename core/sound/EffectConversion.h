#pragma once

#include "core/format/SoundEffect.h"

#include <string>

namespace raptor {

struct ImportedEffect {
    /// At the game's rate; encodeSoundEffect gives the item's bytes.
    SoundEffect effect;
    /// What the conversion changed, a sentence each.
    std::vector<std::string> notes;
};

/// Mixes a WAV file to mono and resamples it. One that is already in the game's format keeps its samples.
ImportedEffect importEffect(ByteView wav);

/// An 8-bit WAV file with the very samples.
Bytes exportEffect(const SoundEffect& effect);

/// Interleaved 16-bit stereo at a player's rate.
std::vector<std::int16_t> renderEffect(const SoundEffect& effect, int rate);

} // namespace raptor
