#pragma once

#include "core/sound/midi/SongMix.h"

#include <string>

namespace raptor {

enum class SongSource : std::uint8_t { Mus, Midi };

struct SongImportOptions {
    /// For a MUS made for 140 ticks a second, as in Doom, which Raptor would play at half speed. The file does not
    /// say which it is, so offer this for any MUS. It has no effect on MIDI.
    bool from140Hz = false;
    SongMix mix{};
};

/// A song that has been read, to be heard and mixed before it is stored. It may still be too big for the game.
struct SongDraft {
    Song song;
    SongSource source = SongSource::Mus;
    /// What was lost and what was repaired, a sentence each.
    std::vector<std::string> notes;
    /// A harmless MUS file that holds `song`, if the draft was read from one.
    Bytes original;
};

struct ImportedSong {
    /// Safe for the game.
    Bytes mus;
    SongSource source = SongSource::Mus;
    /// What was lost, what was repaired and what to beware of, a sentence each.
    std::vector<std::string> notes;
};

/// Takes a MUS, MIDI or RMID file, known by its content. A harmless MUS keeps its bytes. Throws, saying why, for a
/// recording (MP3, Ogg, FLAC, WAV) and for whatever else cannot be made safe.
ImportedSong importSong(ByteView file, const SongImportOptions& options = {});

/// Its two steps. The first also takes a song that is in the game. A mix that changes no event changes no byte.
SongDraft draftSong(ByteView file, bool from140Hz = false);
ImportedSong finishSong(const SongDraft& draft, const SongMix& mix);

/// Rewrites a harmful MUS so that the game plays it as the editor's player does. Throws if that cannot be done.
ImportedSong repairSong(ByteView mus);

} // namespace raptor
