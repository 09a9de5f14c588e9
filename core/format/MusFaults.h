#pragma once

#include "core/format/Mus.h"

#include <string>

namespace raptor {

enum class MusFaultKind : std::uint8_t {
    NotMus,
    NoLength,
    StrikeWithoutProgram,
    ProgramTooHigh,
    VelocityTooHigh,
    /// No end event, an event cut short, or a score that starts outside the file.
    NoEnd,
    WaitAfterEnd,
    DelayTooLong,
    UndefinedEvent,
    TooBig,
    UndeclaredChannel,
    StrikeWithoutVelocity,
    EffectsChannelUsed,
};

/// From mild to grave. The editor writes no song with anything above a warning.
enum class MusHarm : std::uint8_t {
    /// The sound depends on the previous song or on the player's set-up.
    Warning,
    /// The port plays it, but the DOS game or the editor rejects it.
    Rejected,
    /// Wrong loudness, timing or notes.
    Garbled,
    /// The game can crash or hang.
    Fatal,
};

struct MusFault {
    MusFaultKind kind = MusFaultKind::NotMus;
    MusHarm harm = MusHarm::Warning;
    /// The place of the first occurrence.
    std::size_t byte = 0;
    Tick tick = 0;
    std::optional<int> channel;
    int count = 1;
    /// What is wrong and what the game does then: one sentence, in lower case and without a full stop, like an Error.
    std::string message;

    bool isHarmful() const { return harm != MusHarm::Warning; }
    /// "byte 20 (0:01.5): " and the message.
    std::string describe() const;
};

/// One fault for each kind and channel, gravest first. It takes any bytes and never throws. `repairSong` in
/// core/sound/midi/SongImport.h mends those that can be mended.
std::vector<MusFault> findMusFaults(ByteView data);

/// "1:05.3"
std::string formatSongTime(Tick tick);

} // namespace raptor
