#pragma once

#include "core/format/Mus.h"
#include "core/sound/midi/Midi.h"

namespace raptor {

/// Turns MIDI time into the game's ticks. It keeps the time exact and rounds only the sum, so that nothing drifts.
class MidiClock {
public:
    explicit MidiClock(const MidiFile& file);

    /// `time` must not go back. Throws once it is past what the game can count.
    Tick advanceTo(std::int64_t time);
    /// Microseconds a quarter note from now on. It has no effect on SMPTE time.
    void setTempo(int tempo);

private:
    bool followsTempo_;
    /// A MIDI tick lasts `numerator_ / denominator_` seconds.
    std::int64_t numerator_;
    std::int64_t denominator_;
    std::int64_t time_ = 0;
    std::int64_t seconds_ = 0;
    /// The rest of a second, over `denominator_`.
    std::int64_t fraction_ = 0;
};

} // namespace raptor
