#pragma once

#include "core/sound/midi/SongImport.h"
#include "core/sound/opl/NoteSpans.h"
#include "tests/support/SongBytes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace raptor::test {

inline std::string chunkOf(const std::string& track) {
    return fmt::format("4D54726B {:08X} {}", fromHex(track).size(), track);
}

/// At the default division a MIDI tick is a tick of the game.
inline std::string midiOf(const std::vector<std::string>& tracks, std::string_view division = "0023") {
    std::string file = fmt::format("4D546864 00000006 0001 0001 {}", division);
    for (const std::string& track : tracks) {
        file += chunkOf(track);
    }
    return file;
}

inline Song songOf(const std::string& hex) {
    return decodeMus(importSong(fromHex(hex)).mus);
}

inline std::vector<Note> notesOf(const std::string& track) {
    return listNotes(songOf(midiOf({track})));
}

inline std::string remarksOn(const Bytes& file) {
    return fmt::format("{}", fmt::join(importSong(file).notes, "\n"));
}

} // namespace raptor::test
