#include "core/sound/midi/MidiExport.h"

#include "core/sound/midi/Midi.h"
#include "core/sound/midi/MidiControllers.h"

#include <algorithm>
#include <array>
#include <set>

namespace raptor {
namespace {

constexpr int releaseVelocity = 64;

/// By MusControl. A program is no controller in MIDI, so the first is not used.
constexpr std::array<int, 14> controllers{0,
                                          midi::Bank,
                                          midi::Modulation,
                                          midi::Volume,
                                          midi::Pan,
                                          midi::Expression,
                                          midi::Reverb,
                                          midi::Chorus,
                                          midi::SustainPedal,
                                          midi::SoftPedal,
                                          midi::SoundsOff,
                                          midi::NotesOff,
                                          midi::Mono,
                                          midi::Poly};

int midiChannelOf(int channel) {
    if (channel == drumChannel) {
        return midiDrumChannel;
    }
    return channel < midiDrumChannel ? channel : channel + 1;
}

class MidiExporter {
public:
    MidiFile convert(const Song& song) {
        // At the default tempo a quarter note is half a second.
        file_ = {.division = ticksPerSecond / 2, .endTime = song.length};
        add(MidiEventType::Tempo, 0, midi::defaultTempo);
        for (const MusEvent& event : song.events) {
            tick_ = event.tick;
            channel_ = event.channel;
            convertEvent(event);
        }
        tick_ = song.length;
        for (channel_ = 0; channel_ < musChannelCount; ++channel_) {
            for (const int key : held_[channel_]) {
                add(MidiEventType::NoteOff, key, releaseVelocity);
            }
        }
        return std::move(file_);
    }

private:
    void add(MidiEventType type, int number, int value) {
        file_.events.push_back({.time = tick_,
                                .type = type,
                                .channel = static_cast<std::uint8_t>(midiChannelOf(channel_)),
                                .number = static_cast<std::uint8_t>(number),
                                .value = value});
    }

    void convertEvent(const MusEvent& event) {
        switch (event.type) {
        case MusEventType::Strike: strike(event); break;
        case MusEventType::Release:
            held_.at(channel_).erase(event.number);
            add(MidiEventType::NoteOff, event.number, releaseVelocity);
            break;
        case MusEventType::Bend: add(MidiEventType::Bend, 0, 64 * event.number); break;
        case MusEventType::Controller: controller(event); break;
        case MusEventType::System: system(event); break;
        default: break;
        }
    }

    void strike(const MusEvent& event) {
        int& velocity = velocities_.at(channel_);
        velocity = std::min<int>(event.value.value_or(velocity), 127);
        if (velocity > 0) {
            held_[channel_].insert(event.number);
        } else {
            held_[channel_].erase(event.number);
        }
        add(MidiEventType::NoteOn, event.number, velocity);
    }

    void controller(const MusEvent& event) {
        const int value = event.value.value_or(0);
        if (event.control() == MusControl::Program) {
            if (channel_ != drumChannel) {
                add(MidiEventType::Program, value & 0x7F, 0);
            }
        } else if (event.control() <= MusControl::SoftPedal) {
            add(MidiEventType::Controller, controllers[event.number], std::min(value, 127));
        }
    }

    void system(const MusEvent& event) {
        using enum MusControl;
        if (event.control() == Reset) {
            add(MidiEventType::Controller, midi::NotesOff, 0);
            add(MidiEventType::Bend, 0, midi::centreBend);
            add(MidiEventType::Controller, midi::Pan, midi::centrePan);
        } else if (event.control() >= SoundsOff && event.control() <= Poly) {
            add(MidiEventType::Controller, controllers[event.number], 0);
        }
        if (event.control() == SoundsOff || event.control() == NotesOff || event.control() == Reset) {
            held_.at(channel_).clear();
        }
    }

    MidiFile file_;
    Tick tick_ = 0;
    int channel_ = 0;
    std::array<int, musChannelCount> velocities_{};
    std::array<std::set<int>, musChannelCount> held_;
};

} // namespace

Bytes exportMidi(const Song& song) {
    return encodeMidi(MidiExporter().convert(song));
}

} // namespace raptor
