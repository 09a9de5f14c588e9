#include "core/sound/midi/MidiImport.h"

#include "core/base/Error.h"
#include "core/format/InstrumentBank.h"
#include "core/sound/midi/MidiClock.h"
#include "core/sound/midi/MidiPart.h"
#include "core/sound/midi/ScoreBuilder.h"

#include <algorithm>
#include <map>
#include <utility>

namespace raptor {
namespace {

/// The first tick after the game's fade-in, which leaves the drums at full volume.
constexpr Tick afterFadeIn = 81;

/// By port and MIDI channel.
using Parts = std::map<std::pair<int, int>, MidiPart>;

bool isStrike(const MidiEvent& event) {
    return event.type == MidiEventType::NoteOn && event.value > 0;
}

bool isMissingDrum(const MidiEvent& event) {
    return event.channel == midiDrumChannel && !drumInstrument(event.number);
}

Parts findParts(const MidiFile& file, MidiLosses& losses) {
    Parts parts;
    for (const MidiEvent& event : file.events) {
        if (isStrike(event)) {
            ++(isMissingDrum(event) ? losses.drumNotes : parts[{event.port, event.channel}].noteCount);
        }
    }
    if (parts.empty()) {
        throw Error(losses.drumNotes > 0 ? "the file has no notes but drums that the game does not have"
                                         : "the file has no notes");
    }
    // Every part has a note, so the emptiest channel is the next unused one until all are taken.
    std::array<int, drumChannel> notesOnChannel{};
    for (auto& [place, part] : parts) {
        if (place.second == midiDrumChannel) {
            part.channel = drumChannel;
            continue;
        }
        const auto emptiest = std::ranges::min_element(notesOnChannel);
        part.channel = static_cast<int>(emptiest - notesOnChannel.begin());
        losses.sharingParts += *emptiest > 0 ? 1 : 0;
        *emptiest += part.noteCount;
    }
    return parts;
}

class MidiConverter {
public:
    ConvertedMidi convert(const MidiFile& file) {
        losses_ = {.damagedTracks = file.damagedTracks, .sysEx = file.skippedSysEx};
        Parts parts = findParts(file, losses_);
        MidiClock clock(file);
        for (const MidiEvent& event : file.events) {
            score_.advanceTo(clock.advanceTo(event.time));
            if (event.type == MidiEventType::Tempo) {
                clock.setTempo(event.value);
            } else if (const auto part = parts.find({event.port, event.channel}); part != parts.end()) {
                play(part->second, event);
            }
        }
        return {score_.finish(clock.advanceTo(file.endTime)), std::move(losses_)};
    }

private:
    struct Channel {
        ChannelSettings written;
        const MidiPart* lastStriker = nullptr;
        /// The part that last struck each key.
        std::array<MidiPart*, keyCount> owners{};
    };

    void play(MidiPart& part, const MidiEvent& event) {
        switch (event.type) {
        case MidiEventType::NoteOn:
        case MidiEventType::NoteOff:
            if (!isStrike(event)) {
                noteOff(part, event.number);
            } else if (!isMissingDrum(event)) {
                strike(part, event.number, event.value);
            }
            return;
        case MidiEventType::Program:
            part.program = event.number;
            losses_.hasDrumKits |= part.channel == drumChannel && part.program != 0;
            return;
        case MidiEventType::Bend:
            part.bend = event.value;
            losses_.limitedBends += part.wantedBend() < 0 || part.wantedBend() > 2 * noBend ? 1 : 0;
            break;
        case MidiEventType::Controller: control(part, event.number, event.value); break;
        default: ++losses_.aftertouch; return;
        }
        if (channels_[part.channel].lastStriker == &part) {
            writeSettings(part, false);
        }
    }

    void strike(MidiPart& part, int key, int velocity) {
        Channel& channel = channels_[part.channel];
        const bool isDrum = part.channel == drumChannel;
        if (!isDrum && std::exchange(channel.written.program, part.program) != part.program) {
            score_.add(MusEvent::program(0, part.channel, part.program));
        }
        writeSettings(part, isDrum && score_.tick() >= afterFadeIn && !std::exchange(fadeUndone_, true));

        if (MidiPart* owner = std::exchange(channel.owners[key], &part)) {
            owner->sounding[key] = owner->sustained[key] = false;
        }
        score_.cut(part.channel, key);
        score_.add(MusEvent::strike(0, part.channel, key, velocity));
        part.sounding[key] = true;
        channel.lastStriker = &part;
    }

    /// Those of volume, pan and bend that the channel does not have yet.
    void writeSettings(const MidiPart& part, bool repeatVolume) {
        ChannelSettings& written = channels_[part.channel].written;
        const int volume = part.wantedVolume();
        if (std::exchange(written.volume, volume) != volume || repeatVolume) {
            score_.add(MusEvent::controller(0, part.channel, MusControl::Volume, volume));
        }
        if (std::exchange(written.pan, part.pan) != part.pan) {
            score_.add(MusEvent::controller(0, part.channel, MusControl::Pan, part.pan));
            losses_.hasPan = true;
        }
        if (const int bend = std::clamp(part.wantedBend(), 0, 255); std::exchange(written.bend, bend) != bend) {
            score_.add(MusEvent::bend(0, part.channel, bend));
        }
    }

    void noteOff(MidiPart& part, int key) {
        if (part.sounding[key] && part.pedalDown) {
            part.sustained[key] = true;
        } else if (part.sounding[key]) {
            release(part, key);
        }
    }

    void release(MidiPart& part, int key) {
        part.sounding[key] = part.sustained[key] = false;
        score_.release(part.channel, key);
    }

    void releaseKeys(MidiPart& part, std::bitset<keyCount> keys) {
        for (int key = 0; keys.any(); ++key, keys >>= 1) {
            if (keys[0]) {
                release(part, key);
            }
        }
    }

    void setPedal(MidiPart& part, bool down) {
        part.pedalDown = down && part.channel != drumChannel;
        if (!part.pedalDown) {
            releaseKeys(part, part.sustained);
        }
    }

    void control(MidiPart& part, int controller, int value) {
        switch (controller) {
        case midi::Volume: part.volume = value; break;
        case midi::Expression: part.expression = value; break;
        case midi::Pan: part.pan = value; break;
        case midi::SustainPedal: setPedal(part, value >= 64); break;
        case midi::ParameterHigh: part.parameterHigh = value; break;
        case midi::ParameterLow: part.parameterLow = value; break;
        case midi::SoundsOff: releaseKeys(part, part.sounding); break;
        case midi::Reset:
            part.expression = 127;
            part.bend = midi::centreBend;
            setPedal(part, false);
            [[fallthrough]];
        case midi::UnregisteredLow:
        case midi::UnregisteredHigh: part.parameterHigh = part.parameterLow = MidiPart::noParameter; break;
        default:
            if (controller == midi::DataEntry && part.parameterHigh == 0 && part.parameterLow == 0) {
                part.bendRange = value;
            } else if (controller >= midi::NotesOff) {
                // As a note-off for each: the pedal holds them, or lets them go at once.
                part.sustained = part.sounding;
                setPedal(part, part.pedalDown);
            } else if (value != 0) { // Most files set unused controllers to 0, which loses nothing.
                losses_.controllers.insert(controller);
            }
        }
    }

    ScoreBuilder score_;
    std::array<Channel, musChannelCount> channels_;
    bool fadeUndone_ = false;
    MidiLosses losses_;
};

} // namespace

ConvertedMidi convertMidi(const MidiFile& file) {
    return MidiConverter().convert(file);
}

} // namespace raptor
