#pragma once

#include "core/base/Bytes.h"

#include <optional>

namespace raptor {

/// Time in a song, in 1/70 s.
using Tick = std::int64_t;
inline constexpr int ticksPerSecond = 70;

inline constexpr int musChannelCount = 16;
inline constexpr int drumChannel = 15;
/// The game overwrites this channel when it plays its effects through the music card.
inline constexpr int effectsChannel = 14;
inline constexpr int keyCount = 128;
inline constexpr int noBend = 128;
inline constexpr std::size_t maxMusBytes = 65535;

enum class MusEventType : std::uint8_t { Release, Strike, Bend, System, Controller, Undefined5, End, Undefined7 };

/// The numbers of system and controller events. A clean song has 0 to 9 in controller events, and the rest in system
/// events. The game disregards Bank, Modulation, Expression to SoftPedal, Mono and Poly.
enum class MusControl : std::uint8_t {
    Program,
    Bank,
    Modulation,
    Volume,
    Pan,
    Expression,
    Reverb,
    Chorus,
    SustainPedal,
    SoftPedal,
    SoundsOff,
    NotesOff,
    Mono,
    Poly,
    Reset,
};

struct MusEvent {
    /// From the start of the song.
    Tick tick = 0;
    MusEventType type = MusEventType::Release;
    std::uint8_t channel = 0;
    /// The key, the bend, or the MusControl.
    std::uint8_t number = 0;
    /// A controller's value, or a strike's velocity. A strike without one repeats the channel's last.
    std::optional<std::uint8_t> value;

    static MusEvent strike(Tick tick, int channel, int key, int velocity);
    static MusEvent release(Tick tick, int channel, int key);
    /// From 0 to 255: two semitones each way from `noBend`.
    static MusEvent bend(Tick tick, int channel, int amount);
    static MusEvent controller(Tick tick, int channel, MusControl control, int value);
    static MusEvent program(Tick tick, int channel, int program);
    static MusEvent system(Tick tick, int channel, MusControl control);

    MusControl control() const { return MusControl{number}; }
    bool sets(MusControl wanted) const { return type == MusEventType::Controller && control() == wanted; }

    bool operator==(const MusEvent&) const = default;
};

struct Song {
    /// In playing order, without the end event.
    std::vector<MusEvent> events;
    /// The tick of the end event, and so the length of one loop.
    Tick length = 0;
    /// Loops and the fade-in pass by the melodic channels from this one up.
    int declaredChannels = 0;

    bool operator==(const Song&) const = default;
};

/// Moves a key by `semitones`. One that would leave the keyboard comes back by octaves, and so stays in tune.
int transposedKey(int key, int semitones);

bool hasMusSignature(ByteView data);

/// Reads whatever can be played, harmful or not: a score that is cut short ends with its data. Throws only for a wrong
/// signature, half a header, or a delay that overflows the game's counter.
Song decodeMus(ByteView data);

/// Declares every channel that has notes, as encodeMus() does, so that the song sounds as it will once it is stored.
Song withChannelsDeclared(Song song);

/// Sorts the events stably by tick, extends the length to the last of them, declares every channel that has notes,
/// leaves out repeated velocities and lists the instruments. Throws if the result would harm the game (MusFaults.h);
/// so give each melodic channel a program before its first strike.
Bytes encodeMus(Song song);

} // namespace raptor
