#pragma once

#include "core/format/Mus.h"
#include "core/sound/midi/MidiControllers.h"

#include <bitset>

namespace raptor {

/// What the game is told about a channel. The defaults are what it assumes when a song starts.
struct ChannelSettings {
    std::optional<int> program;
    int volume = 100;
    int pan = midi::centrePan;
    int bend = noBend;
};

/// The state of one MIDI channel of one port.
struct MidiPart {
    static constexpr int noParameter = 127;

    /// The song's channel that it plays on.
    int channel = 0;
    int noteCount = 0;

    int program = 0;
    int volume = 100;
    int expression = 127;
    int pan = midi::centrePan;
    int bend = midi::centreBend;
    /// In semitones.
    int bendRange = 2;
    int parameterHigh = noParameter;
    int parameterLow = noParameter;
    bool pedalDown = false;
    /// The keys that it sounds, and those of them that only the pedal still holds.
    std::bitset<keyCount> sounding;
    std::bitset<keyCount> sustained;

    /// On the game's scale, but not yet limited to it.
    int wantedBend() const { return noBend + ((bend - midi::centreBend) * bendRange >> 7); }
    int wantedVolume() const { return (volume * expression + 63) / 127; }
};

} // namespace raptor
