#pragma once

#include "core/sound/EffectShaping.h"

#include <string>

namespace raptor {

/// A sound that has been read, to be heard and shaped before it is stored. It may still be too long for the game.
struct EffectDraft {
    /// Mono at the game's rate, with full scale at -1 and 1. They keep the detail that 8 bits would lose.
    std::vector<float> samples;
    /// What reading changed, a sentence each.
    std::vector<std::string> notes;

    double seconds() const { return static_cast<double>(samples.size()) / effectRate; }
};

struct ImportedEffect {
    /// At the game's rate; encodeSoundEffect gives the item's bytes.
    SoundEffect effect;
    /// What the conversion changed, a sentence each.
    std::vector<std::string> notes;
};

/// Mixes a file that decodeRecording reads to mono, and resamples it.
EffectDraft draftEffect(ByteView file);
/// The same of an effect that is in the game.
EffectDraft draftEffect(const SoundEffect& effect);

/// Trims the sound, matches its loudness to `original`, and rounds it to 8 bits: quick enough for each step of a drag.
/// Throws if nothing is left, or more than is safe for the game.
ImportedEffect finishEffect(const EffectDraft& draft, const EffectShaping& shaping, const SoundEffect& original);

/// Both steps, with no shaping. A file that is already in the game's format keeps its samples.
ImportedEffect importEffect(ByteView file);

/// An 8-bit WAV file with the very samples.
Bytes exportEffect(const SoundEffect& effect);

/// Interleaved 16-bit stereo at a player's rate.
std::vector<std::int16_t> renderEffect(const SoundEffect& effect, int rate);

} // namespace raptor
