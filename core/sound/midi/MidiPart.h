#pragma once

#include "core/format/Mus.h"
#include "core/sound/midi/MidiControllers.h"

#include <array>

namespace raptor {

/// What the game is told about a channel. The defaults are what it assumes when a song starts.
struct ChannelSettings {
    std::optional<int> program;
    int volume = 100;
    int pan = midi::centrePan;
    int bend = noBend;
};

/// A note that a part has struck and that still sounds.
struct SoundingNote {
    /// The key in the file, and which of that key's strikes this is, from 0.
    int midiKey = 0;
    int strike = 0;
    /// Where it sounds in the song.
    int channel = 0;
    int key = 0;
    /// Its note-off has come, and only the pedal holds it.
    bool sustained = false;
};

/// The state of one MIDI channel of one port.
struct MidiPart {
    static constexpr int noParameter = 127;

    /// The song's channel for its notes that are not drums, and how many they are.
    int melodicChannel = 0;
    int melodicNotes = 0;

    int program = 0;
    int volume = 100;
    int expression = 127;
    int pan = midi::centrePan;
    int bend = midi::centreBend;
    /// Both in semitones.
    int bendRange = 2;
    int coarseTuning = 0;
    int parameterHigh = noParameter;
    int parameterLow = noParameter;
    bool pedalDown = false;
    std::vector<SoundingNote> sounding;
    /// For each key of the file, how many of each have come. The n-th note-off belongs to the n-th strike.
    std::array<int, keyCount> strikes{};
    std::array<int, keyCount> noteOffs{};

    /// On the game's scale, but not yet limited to it.
    int wantedBend() const { return noBend + ((bend - midi::centreBend) * bendRange >> 7); }
    int wantedVolume() const { return (volume * expression + 63) / 127; }
};

} // namespace raptor
