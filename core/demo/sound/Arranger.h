#pragma once

#include "core/format/Mus.h"

#include <string_view>

namespace raptor::demo {

/// One bar of accompaniment, a letter for each of its 16 steps. `.` is silence.
struct Groove {
    /// `1`, `3`, `5` and `8` are notes of the bar's chord, and `-` holds the last one.
    std::string_view bass;
    std::string_view arpeggio;
    /// `k` kick, `s` snare, `h` and `o` closed and open hi-hat, `T` and `t` high and low tom.
    std::string_view drums;
    /// Takes the place of `drums` in a section's last bar.
    std::string_view fill;
};

struct Section {
    Groove groove;
    /// One a bar, such as "Em C Bb F#m".
    std::string_view chords;
    /// Notes and rests with their lengths in steps, such as "f#5:4 -:2". It may be empty.
    std::string_view melody;
};

struct Tune {
    int ticksPerStep;
    /// General MIDI programs.
    int lead;
    int bass;
    int arpeggio;
    int pad;
    std::vector<Section> sections;
};

/// Scores a tune for lead, echo, bass, arpeggio, pad and drums. Throws if a melody does not fill its section.
Song arrange(const Tune& tune);

} // namespace raptor::demo
