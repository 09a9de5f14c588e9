#pragma once

#include "core/format/InstrumentBank.h"
#include "core/sound/opl/PlayOptions.h"

namespace raptor {

struct Note {
    int channel = 0;
    int key = 0;
    Tick start = 0;
    /// The tick of its release, or the song's length. It can equal `start`.
    Tick end = 0;
    int velocity = 0;
    /// An index into the bank.
    int instrument = 0;

    bool operator==(const Note&) const = default;
};

/// The notes that the first pass strikes, by start.
std::vector<Note> listNotes(const Song& song);

/// A stretch in which the game cuts notes short or leaves out their second layers.
struct VoiceShortage {
    Tick start = 0;
    /// The first tick after it.
    Tick end = 0;
    /// The most that it needs at once.
    int voices = 0;

    bool operator==(const VoiceShortage&) const = default;
};

/// Where the notes held need more voices than the chip has, in order.
std::vector<VoiceShortage> findVoiceShortages(std::span<const Note> notes, const InstrumentBank& bank, Chip chip);

/// A phrase of a second or two that shows off an instrument: an arpeggio and a chord, or three hits of a drum.
Song auditionSong(int instrument);

} // namespace raptor
