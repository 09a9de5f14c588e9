#include "core/sound/midi/SongImport.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Signature.h"
#include "core/format/MusFaults.h"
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

ImportedSong importMus(ByteView file, const SongImportOptions& options) {
    ImportedSong result{.notes = planRepairs(file)};
    if (result.notes.empty() && !options.from140Hz) {
        result.mus.assign(file.begin(), file.end());
        return result;
    }
    Song song = withSafeEvents(decodeMus(file));
    if (song.length == 0) {
        throw Error(findMusFaults(file).front().describe());
    }
    if (options.from140Hz) {
        song = withHalvedTicks(song);
        result.notes.emplace_back("The timing was converted from 140 ticks a second to the game's 70.");
    }
    result.mus = encodeMus(std::move(song));
    return result;
}

ImportedSong importMidi(ByteView file) {
    ConvertedMidi converted = convertMidi(decodeMidi(file));
    return {encodeMus(std::move(converted.song)), SongSource::Midi, converted.losses.describe()};
}

ImportedSong withWarnings(ImportedSong song) {
    for (const MusFault& fault : findMusFaults(song.mus)) {
        song.notes.push_back(fmt::format("Beware: {}.", fault.message));
    }
    return song;
}

} // namespace

ImportedSong importSong(ByteView file, const SongImportOptions& options) {
    if (const auto kind = recordingKindOf(file)) {
        throw Error(fmt::format("this is {} recording, and the game cannot play recorded music: its songs are notes "
                                "for an FM synthesizer, so use a MIDI or MUS file",
                                *kind));
    }
    if (file.size() > limits::mediaBytes) {
        throw Error(fmt::format("the file is larger than {} MiB", limits::mediaBytes / limits::mebibyte));
    }
    if (hasMusSignature(file)) {
        return withWarnings(importMus(file, options));
    }
    if (hasMidiSignature(file)) {
        return withWarnings(importMidi(file));
    }
    throw Error(file.empty() ? "this is not a MIDI or MUS file: it is empty" : "this is not a MIDI or MUS file");
}

ImportedSong repairSong(ByteView mus) {
    return withWarnings(importMus(mus, {}));
}

} // namespace raptor
