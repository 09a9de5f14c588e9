#include "core/sound/opl/ChannelReport.h"

#include "core/sound/opl/NoteSpans.h"
#include "core/sound/opl/Sequencer.h"

#include <algorithm>
#include <numeric>

namespace raptor {

int SongReport::cutNotes() const {
    return std::accumulate(channels.begin(), channels.end(), 0,
                           [](int sum, const ChannelReport& channel) { return sum + channel.cutNotes; });
}

SongReport reportOnSong(const Song& song, const InstrumentBank& bank, Chip chip) {
    const std::vector<Note> notes = listNotes(song);
    std::vector<std::bitset<2>> lostLayers(notes.size());
    Sequencer sequencer(song, bank, {.chip = chip}, [](int, int) {});
    sequencer.setLossSink([&](std::size_t strike, int layer) {
        // A note that gives up its voice in the tick of its release loses nothing.
        if (notes.at(strike - 1).end > sequencer.tick()) {
            lostLayers[strike - 1].set(layer);
        }
    });
    sequencer.playUntil(song.length);

    SongReport report;
    for (std::size_t i = 0; i < notes.size(); ++i) {
        ChannelReport& channel = report.channels.at(notes[i].channel);
        ++channel.notes;
        // The driver takes a note's second layer before its first.
        channel.cutNotes += lostLayers[i][0] ? 1 : 0;
        channel.thinnedNotes += !lostLayers[i][0] && lostLayers[i][1] ? 1 : 0;
        if (std::ranges::count(channel.instruments, notes[i].instrument) == 0) {
            channel.instruments.push_back(notes[i].instrument);
        }
    }
    return report;
}

} // namespace raptor
