#pragma once

#include "core/base/Bytes.h"

namespace raptor {

inline constexpr int midiDrumChannel = 9;

enum class MidiEventType : std::uint8_t {
    NoteOff = 0x80,
    NoteOn = 0x90,
    KeyPressure = 0xA0,
    Controller = 0xB0,
    Program = 0xC0,
    ChannelPressure = 0xD0,
    Bend = 0xE0,
    /// From a GS or XG message: the channel plays drums from now on, or does so no longer if the value is 0.
    DrumPart = 0xF0,
    /// From a SysEx message that resets a port. The number is a MidiStandard.
    Reset = 0xF1,
    Tempo = 0xFF,
};

enum class MidiStandard : std::uint8_t { General, Gs, Xg };

struct MidiEvent {
    /// In MIDI ticks from the start.
    std::int64_t time = 0;
    MidiEventType type = MidiEventType::NoteOff;
    std::uint8_t port = 0;
    std::uint8_t channel = 0;
    /// The key, controller or program.
    std::uint8_t number = 0;
    /// The velocity, controller value, 14-bit bend, or microseconds a quarter note.
    std::int32_t value = 0;

    bool operator==(const MidiEvent&) const = default;
};

/// A Standard MIDI File with its tracks merged.
struct MidiFile {
    /// Ticks a quarter note, or a frame if there is a frame rate.
    int division = 1;
    /// 24, 25, 30, or 29 for 30000/1001 in a file with SMPTE time; else 0.
    int framesPerSecond = 0;
    /// By time, then track, then place in the track.
    std::vector<MidiEvent> events;
    /// The time of the latest event of any kind, end-of-track included.
    std::int64_t endTime = 0;

    int skippedSysEx = 0;
    /// Velocities and controller values above 127, which were read as 127.
    int loweredValues = 0;
    /// Tracks that run past the file or stop inside an event.
    int damagedTracks = 0;
};

/// Whether it starts like a MIDI file, bare or in an RMID wrapper.
bool hasMidiSignature(ByteView data);
/// Reads formats 0 and 1, and as much of a damaged ending as is there.
MidiFile decodeMidi(ByteView data);
/// Writes format 0, on one port. The events must be channel events and tempos.
Bytes encodeMidi(const MidiFile& file);

} // namespace raptor
