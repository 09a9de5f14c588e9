#pragma once

#include "core/sound/midi/Midi.h"

#include <bitset>
#include <map>
#include <optional>

namespace raptor {

/// What a SysEx message says about drums: a `DrumPart` or a `Reset`, with no time or port. Nothing for any other.
std::optional<MidiEvent> eventOfSysEx(ByteView message);

/// Knows which MIDI channels play drums at a moment of a file, as the author's synthesizer did.
class DrumParts {
public:
    /// Give it every event, in order. Returns whether this one was about drums, and so needs nothing more.
    bool follow(const MidiEvent& event);
    bool playsDrums(const MidiEvent& event) const;

private:
    struct Port {
        MidiStandard standard = MidiStandard::General;
        /// Kept apart, because choosing bank 0 does not undo a message.
        std::bitset<16> byMessage;
        std::bitset<16> byBank;
    };

    std::map<int, Port> ports_;
};

} // namespace raptor
