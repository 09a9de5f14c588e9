#include "core/sound/midi/SongImport.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Signature.h"
#include "core/format/MusFaults.h"
#include "core/sound/Voc.h"
#include "core/sound/Wav.h"
#include "core/sound/midi/MidiImport.h"
#include "core/sound/midi/SongRewriting.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

/// "an MP3", for a file that holds recorded sound.
std::optional<std::string_view> recordingKindOf(ByteView file) {
    const bool startsWithMpegFrame = file.size() >= 2 && file[0] == 0xFF && file[1] >= 0xE0 && file[1] < 0xFE;
    if (hasTag(file, "ID3") || startsWithMpegFrame) {
        return "an MP3";
    }
    if (hasTag(file, "OggS")) {
        return "an Ogg";
    }
    if (hasTag(file, "fLaC")) {
        return "a FLAC";
    }
    if (hasTag(file, "FORM") && hasTag(file, "AIF", 8)) {
        return "an AIFF";
    }
    if (hasVocSignature(file)) {
        return "a VOC";
    }
    if (hasTag(file, "ftyp", 4)) {
        return "an MP4";
    }
    return hasWavSignature(file) ? std::optional<std::string_view>("a WAV") : std::nullopt;
}

/// What the repair does about a harmful fault. Nothing for one that it cannot mend.
std::optional<std::string_view> remedyFor(MusFaultKind kind) {
    switch (kind) {
    case MusFaultKind::StrikeWithoutProgram: return "It now starts with instrument 0";
    case MusFaultKind::ProgramTooHigh: return "The number was lowered by 128";
    case MusFaultKind::VelocityTooHigh: return "It is now 127";
    case MusFaultKind::NoEnd: return "It now ends after its last whole event";
    case MusFaultKind::WaitAfterEnd: return "The pause was removed";
    case MusFaultKind::UndefinedEvent: return "It was removed, or replaced by a proper event with its effect";
    case MusFaultKind::TooBig: return "It was packed more tightly";
    default: return std::nullopt;
    }
}

/// Notes a remedy for each harmful fault, or throws for the first that has none.
std::vector<std::string> planRepairs(ByteView mus) {
    std::vector<std::string> notes;
    for (const MusFault& fault : findMusFaults(mus)) {
        if (const auto remedy = remedyFor(fault.kind)) {
            notes.push_back(fmt::format("Repaired at {}: {}. {}.", formatSongTime(fault.tick), fault.message, *remedy));
        } else if (fault.isHarmful()) {
            throw Error(fmt::format("byte {}", fault.byte), fault.message);
        }
    }
    return notes;
}

SongDraft draftMus(ByteView file, bool from140Hz) {
    SongDraft draft{.notes = planRepairs(file)};
    draft.song = decodeMus(file);
    if (draft.notes.empty() && !from140Hz) {
        draft.original.assign(file.begin(), file.end());
        return draft;
    }
    draft.song = withChannelsDeclared(withSafeEvents(draft.song));
    if (draft.song.length == 0) {
        throw Error(findMusFaults(file).front().describe());
    }
    if (from140Hz) {
        draft.song = withHalvedTicks(draft.song);
        draft.notes.emplace_back("The timing was converted from 140 ticks a second to the game's 70.");
    }
    return draft;
}

/// Where a mix does less than it asks for.
void noteIdleChanges(const Song& song, const SongMix& mix, std::vector<std::string>& notes) {
    for (int channel = 0; channel < musChannelCount; ++channel) {
        const auto isNote = [&](const MusEvent& it) {
            return it.channel == channel && it.type == MusEventType::Strike;
        };
        if (mix[channel] == ChannelMix{}) {
            continue;
        }
        if (std::ranges::none_of(song.events, isNote)) {
            notes.push_back(fmt::format("Channel {} has no notes to change.", channel));
        } else if (const int room = volumeRoomOf(song, channel); mix[channel].volume > room) {
            notes.push_back(fmt::format(
                "Channel {} is at the game's loudest from {}% on; turn the others down instead.", channel, room));
        }
    }
}

} // namespace

SongDraft draftSong(ByteView file, bool from140Hz) {
    if (const auto kind = recordingKindOf(file)) {
        throw Error(fmt::format("this is {} recording, and the game cannot play recorded music: its songs are notes "
                                "for an FM synthesizer, so use a MIDI or MUS file",
                                *kind));
    }
    if (file.size() > limits::mediaBytes) {
        throw Error(fmt::format("the file is larger than {} MiB", limits::mediaBytes / limits::mebibyte));
    }
    if (hasMusSignature(file)) {
        return draftMus(file, from140Hz);
    }
    if (hasMidiSignature(file)) {
        ConvertedMidi converted = convertMidi(decodeMidi(file));
        return {withChannelsDeclared(std::move(converted.song)), SongSource::Midi, converted.losses.describe()};
    }
    throw Error(file.empty() ? "this is not a MIDI or MUS file: it is empty" : "this is not a MIDI or MUS file");
}

ImportedSong finishSong(const SongDraft& draft, const SongMix& mix) {
    Song mixed = withMix(draft.song, mix);
    const auto hasNotes = [](const Song& song) {
        return std::ranges::count(song.events, MusEventType::Strike, &MusEvent::type) > 0;
    };
    const bool isSilenced = hasNotes(draft.song) && !hasNotes(mixed);
    const bool keepsBytes = !draft.original.empty() && mixed == draft.song;
    ImportedSong result{keepsBytes ? draft.original : encodeMus(std::move(mixed)), draft.source, draft.notes};
    noteIdleChanges(draft.song, mix, result.notes);
    if (isSilenced) {
        result.notes.emplace_back("Every channel was removed, so the song is silent.");
    }
    for (const MusFault& fault : findMusFaults(result.mus)) {
        result.notes.push_back(fmt::format("Beware: {}.", fault.message));
    }
    return result;
}

ImportedSong importSong(ByteView file, const SongImportOptions& options) {
    return finishSong(draftSong(file, options.from140Hz), options.mix);
}

ImportedSong repairSong(ByteView mus) {
    return finishSong(draftMus(mus, false), {});
}

} // namespace raptor
