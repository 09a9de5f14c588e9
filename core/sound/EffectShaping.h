#pragma once

#include "core/format/SoundEffect.h"

#include <limits>

namespace raptor {

/// A stretch of a sound, in seconds from its start.
struct TimeSpan {
    double start = 0;
    /// It may lie past the sound's end.
    double end = std::numeric_limits<double>::infinity();

    bool operator==(const TimeSpan&) const = default;
};

/// What to do to a sound on its way into the game. The default does nothing.
struct EffectShaping {
    TimeSpan kept;
    /// Narrows `kept` to its `audibleSpanOf`.
    bool trimSilence = false;
    /// To that of the effect which it replaces, as far as it can go without clipping.
    bool matchLoudness = false;

    bool operator==(const EffectShaping&) const = default;
};

// These take mono samples at the game's rate, with full scale at -1 and 1.

/// From the first to the last sample that is within 40 dB of the peak, with room for the fades of a trim. All of
/// a silent sound.
TimeSpan audibleSpanOf(std::span<const float> samples);

/// Fades the edges that it cuts over 2 ms, so that they do not click. Throws if nothing is left.
std::vector<float> trimmedTo(std::span<const float> samples, TimeSpan kept);

/// The root mean square of the loudest tenth of a second, which silence and a long tail do not lower.
double loudnessOf(std::span<const float> samples);

/// The factor that brings the peak to the highest 8-bit sample, or 1 if it is there already.
double headroomOf(std::span<const float> samples);

} // namespace raptor
