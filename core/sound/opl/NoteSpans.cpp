#include "core/sound/opl/NoteSpans.h"

#include "core/base/Error.h"
#include "core/base/Stop.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace raptor {
namespace {

class NoteLister {
public:
    std::vector<Note> list(const Song& song) {
        for (const MusEvent& event : song.events) {
            throwIfStopped();
            Channel& channel = channels_.at(event.channel);
            switch (event.type) {
            case MusEventType::Release: release(channel, event); break;
            case MusEventType::Strike: strike(channel, event, song.length); break;
            case MusEventType::System:
            case MusEventType::Controller: control(channel, event); break;
            default: break;
            }
        }
        return std::move(notes_);
    }

private:
    struct Channel {
        int program = 0;
        int velocity = 0;
        /// From key to index in the list. A key struck twice sounds twice.
        std::multimap<int, std::size_t> held;
    };

    void strike(Channel& channel, const MusEvent& event, Tick songLength) {
        channel.velocity = std::min<int>(event.value.value_or(channel.velocity), fullVolume);
        const auto instrument = event.channel == drumChannel ? drumInstrument(event.number) : channel.program;
        if (channel.velocity == 0) {
            release(channel, event);
        } else if (instrument) {
            channel.held.emplace(event.number, notes_.size());
            notes_.push_back({event.channel, event.number, event.tick, songLength, channel.velocity, *instrument});
        }
    }

    void release(Channel& channel, const MusEvent& event) {
        while (const auto held = channel.held.extract(event.number)) {
            notes_[held.mapped()].end = event.tick;
        }
    }

    void control(Channel& channel, const MusEvent& event) {
        using enum MusControl;
        if (event.control() == Program) {
            channel.program = event.value.value_or(0) % programCount;
        } else if (event.control() == SoundsOff || event.control() == NotesOff || event.control() == Reset) {
            for (const auto& [key, index] : channel.held) {
                notes_[index].end = event.tick;
            }
            channel.held.clear();
        }
    }

    std::array<Channel, musChannelCount> channels_;
    std::vector<Note> notes_;
};

} // namespace

std::vector<Note> listNotes(const Song& song) {
    return NoteLister().list(song);
}

std::vector<VoiceShortage> findVoiceShortages(std::span<const Note> notes, const InstrumentBank& bank, Chip chip) {
    std::map<Tick, int> changes;
    for (const Note& note : notes) {
        const int layers = bank.instruments.at(note.instrument).layerCount();
        changes[note.start] += layers;
        changes[note.end] -= layers;
    }
    std::vector<VoiceShortage> shortages;
    int needed = 0;
    for (const auto& [tick, change] : changes) {
        const bool wasShort = needed > voiceCountOf(chip);
        needed += change;
        if (wasShort) {
            shortages.back().end = tick;
            shortages.back().voices = std::max(shortages.back().voices, needed);
        } else if (needed > voiceCountOf(chip)) {
            shortages.push_back({tick, tick, needed});
        }
    }
    return shortages;
}

Song auditionSong(int instrument) {
    if (instrument < 0 || instrument >= instrumentCount) {
        throw Error(fmt::format("there is no instrument {}", instrument));
    }
    const bool isDrum = instrument >= programCount;
    const int channel = isDrum ? drumChannel : 0;
    Song song{.events = {MusEvent::controller(0, channel, MusControl::Volume, fullVolume)}, .declaredChannels = 1};
    const auto play = [&](std::initializer_list<int> keys, int velocity, Tick duration) {
        for (const int key : keys) {
            song.events.push_back(MusEvent::strike(song.length, channel, key, velocity));
        }
        song.length += duration;
        for (const int key : keys) {
            song.events.push_back(MusEvent::release(song.length, channel, key));
        }
    };
    if (isDrum) {
        for (const int velocity : {127, 90, 127}) {
            play({firstDrumKey + instrument - programCount}, velocity, 24);
        }
    } else {
        song.events.push_back(MusEvent::program(0, channel, instrument));
        for (const int key : {48, 55, 60, 64}) {
            play({key}, 120, 16);
        }
        play({60, 64, 67}, 110, 70);
    }
    return song;
}

} // namespace raptor
