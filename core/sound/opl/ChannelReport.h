#pragma once

#include "core/format/InstrumentBank.h"
#include "core/sound/opl/PlayOptions.h"

namespace raptor {

/// What a channel plays in one pass of a song, and what it loses because the chip has too few voices.
struct ChannelReport {
    /// Indices into the bank, in the order of their first notes.
    std::vector<int> instruments;
    int notes = 0;
    /// Notes that are silenced before their release.
    int cutNotes = 0;
    /// Other notes, which last but lose their second layer.
    int thinnedNotes = 0;

    bool operator==(const ChannelReport&) const = default;
};

struct SongReport {
    std::array<ChannelReport, musChannelCount> channels;

    int cutNotes() const;
};

/// Counts by running the game's driver without a chip, which takes milliseconds.
SongReport reportOnSong(const Song& song, const InstrumentBank& bank, Chip chip);

} // namespace raptor
