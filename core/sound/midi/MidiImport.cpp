#include "core/sound/midi/MidiImport.h"

#include "core/base/Error.h"
#include "core/base/Stop.h"
#include "core/format/InstrumentBank.h"
#include "core/sound/midi/DrumParts.h"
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

Parts findParts(const MidiFile& file, MidiLosses& losses) {
    Parts parts;
    DrumParts drums;
    for (const MidiEvent& event : file.events) {
        throwIfStopped();
        if (drums.follow(event) || !isStrike(event)) {
            continue;
        }
        if (const bool isDrum = drums.playsDrums(event); isDrum && !drumInstrument(event.number)) {
            ++losses.drumNotes;
        } else {
            parts[{event.port, event.channel}].melodicNotes += isDrum ? 0 : 1;
        }
    }
    if (parts.empty()) {
        throw Error(losses.drumNotes > 0 ? "the file has no notes but drums that the game does not have"
                                         : "the file has no notes");
    }
    // The emptiest channel is the next unused one until all are taken.
    std::array<int, drumChannel> notesOnChannel{};
    for (auto& [place, part] : parts) {
        if (part.melodicNotes > 0) {
            const auto emptiest = std::ranges::min_element(notesOnChannel);
            part.melodicChannel = static_cast<int>(emptiest - notesOnChannel.begin());
            losses.sharingParts += *emptiest > 0 ? 1 : 0;
            *emptiest += part.melodicNotes;
        }
    }
    return parts;
}

class MidiConverter {
public:
    ConvertedMidi convert(const MidiFile& file) {
        losses_ = {
            .damagedTracks = file.damagedTracks, .loweredValues = file.loweredValues, .sysEx = file.skippedSysEx};
        Parts parts = findParts(file, losses_);
        MidiClock clock(file);
        DrumParts drums;
        for (const MidiEvent& event : file.events) {
            throwIfStopped();
            score_.advanceTo(clock.advanceTo(event.time));
            if (event.type == MidiEventType::Tempo) {
                clock.setTempo(event.value);
            } else if (const auto part = parts.find({event.port, event.channel});
                       !drums.follow(event) && part != parts.end()) {
                play(part->second, drums.playsDrums(event) ? drumChannel : part->second.melodicChannel, event);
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

    void play(MidiPart& part, int channel, const MidiEvent& event) {
        switch (event.type) {
        case MidiEventType::NoteOn:
        case MidiEventType::NoteOff:
            if (isStrike(event)) {
                strike(part, channel, event.number, event.value);
            } else {
                noteOff(part, event.number);
            }
            return;
        case MidiEventType::Program:
            part.program = event.number;
            losses_.hasDrumKits |= channel == drumChannel && part.program != 0;
            return;
        case MidiEventType::Bend:
            part.bend = event.value;
            losses_.limitedBends += part.wantedBend() < 0 || part.wantedBend() > 2 * noBend ? 1 : 0;
            break;
        case MidiEventType::Controller: control(part, event.number, event.value); break;
        default: ++losses_.aftertouch; return;
        }
        if (channels_[channel].lastStriker == &part) {
            writeSettings(part, channel, false);
        }
    }

    void strike(MidiPart& part, int number, int midiKey, int velocity) {
        Channel& channel = channels_[number];
        const bool isDrum = number == drumChannel;
        // A drum's key is its instrument, so tuning passes it by.
        const SoundingNote note{midiKey, part.strikes[midiKey]++, number,
                                transposedKey(midiKey, isDrum ? 0 : part.coarseTuning)};
        if (isDrum && !drumInstrument(note.key)) {
            return;
        }
        if (!isDrum && std::exchange(channel.written.program, part.program) != part.program) {
            score_.add(MusEvent::program(0, number, part.program));
        }
        writeSettings(part, number, isDrum && score_.tick() >= afterFadeIn && !std::exchange(fadeUndone_, true));

        if (MidiPart* owner = std::exchange(channel.owners[note.key], &part)) {
            std::erase_if(owner->sounding,
                          [&](const SoundingNote& old) { return old.channel == number && old.key == note.key; });
        }
        score_.cut(number, note.key);
        score_.add(MusEvent::strike(0, number, note.key, velocity));
        part.sounding.push_back(note);
        channel.lastStriker = &part;
    }

    /// Those of volume, pan and bend that the channel does not have yet.
    void writeSettings(const MidiPart& part, int channel, bool repeatVolume) {
        ChannelSettings& written = channels_[channel].written;
        const int volume = part.wantedVolume();
        if (std::exchange(written.volume, volume) != volume || repeatVolume) {
            score_.add(MusEvent::controller(0, channel, MusControl::Volume, volume));
        }
        if (std::exchange(written.pan, part.pan) != part.pan) {
            score_.add(MusEvent::controller(0, channel, MusControl::Pan, part.pan));
            losses_.hasPan = true;
        }
        if (const int bend = std::clamp(part.wantedBend(), 0, 255); std::exchange(written.bend, bend) != bend) {
            score_.add(MusEvent::bend(0, channel, bend));
        }
    }

    void noteOff(MidiPart& part, int midiKey) {
        if (part.noteOffs[midiKey] < part.strikes[midiKey]) {
            const int ended = part.noteOffs[midiKey]++;
            for (SoundingNote& note : part.sounding) {
                note.sustained |= note.midiKey == midiKey && note.strike == ended;
            }
            releaseEnded(part, part.pedalDown);
        }
    }

    void allNotesOff(MidiPart& part, bool pedalHolds) {
        part.noteOffs = part.strikes;
        for (SoundingNote& note : part.sounding) {
            note.sustained = true;
        }
        releaseEnded(part, pedalHolds);
    }

    void setPedal(MidiPart& part, bool down) {
        part.pedalDown = down;
        releaseEnded(part, down);
    }

    /// Releases the notes whose note-off has come, from the lowest key up. The pedal never holds a drum.
    void releaseEnded(MidiPart& part, bool pedalHolds) {
        const auto ended = std::ranges::partition(part.sounding, [&](const SoundingNote& note) {
            return !note.sustained || (pedalHolds && note.channel != drumChannel);
        });
        std::ranges::sort(ended, {}, [](const SoundingNote& note) { return std::pair(note.channel, note.key); });
        for (const SoundingNote& note : ended) {
            score_.release(note.channel, note.key);
        }
        part.sounding.erase(ended.begin(), ended.end());
    }

    void control(MidiPart& part, int controller, int value) {
        const bool setsParameter = controller == midi::DataEntry && part.parameterHigh == 0;
        switch (controller) {
        case midi::Volume: part.volume = value; break;
        case midi::Expression: part.expression = value; break;
        case midi::Pan: part.pan = value; break;
        case midi::SustainPedal: setPedal(part, value >= 64); break;
        case midi::ParameterHigh: part.parameterHigh = value; break;
        case midi::ParameterLow: part.parameterLow = value; break;
        case midi::SoundsOff: allNotesOff(part, false); break;
        case midi::Reset:
            part.expression = 127;
            part.bend = midi::centreBend;
            setPedal(part, false);
            [[fallthrough]];
        case midi::UnregisteredLow:
        case midi::UnregisteredHigh: part.parameterHigh = part.parameterLow = MidiPart::noParameter; break;
        default:
            if (setsParameter && part.parameterLow == midi::bendRangeParameter) {
                part.bendRange = value;
            } else if (setsParameter && part.parameterLow == midi::coarseTuningParameter) {
                part.coarseTuning = value - midi::centreTuning;
            } else if (controller >= midi::NotesOff) {
                allNotesOff(part, part.pedalDown);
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
