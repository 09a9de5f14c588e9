#include "core/base/ByteWriter.h"
#include "core/format/MusFaults.h"
#include "core/project/Sounds.h"
#include "core/sound/EffectConversion.h"
#include "core/sound/Recording.h"
#include "core/sound/Wav.h"
#include "core/sound/midi/Midi.h"
#include "core/sound/midi/MidiExport.h"
#include "core/sound/midi/SongImport.h"
#include "core/sound/opl/ChannelReport.h"
#include "core/sound/opl/SongPlayer.h"
#include "tests/fuzz/Parser.h"

#include <algorithm>

namespace raptor::fuzz {
namespace {

/// The opening of a demo song, with every kind of event.
Song shortSong() {
    Song song = decodeMus(demoGame().item("RAP1_MUS")->bytes());
    song.events.resize(60);
    song.length = song.events.back().tick + 5;
    song.events.push_back(MusEvent::bend(2, 0, 200));
    song.events.push_back(MusEvent::controller(3, 0, MusControl::Pan, 10));
    song.events.push_back(MusEvent::system(4, 0, MusControl::NotesOff));
    return decodeMus(encodeMus(song));
}

void play(const Song& song, const InstrumentBank& bank, int variant) {
    SongPlayer player(song, bank, {static_cast<Chip>(variant % 2), variant / 2 % 2 == 1, variant / 4 % 2 == 1}, 8000);
    std::array<std::int16_t, 256> samples{};
    for (const Tick tick : {song.length / 2, song.length}) {
        player.seek(tick);
        player.render(samples);
        require(player.position() >= 0 && player.position() <= player.length(), "the player stays inside the song");
        player.channels();
    }
}

void importAsSong(ByteView file, SongImportOptions options) {
    if (const auto imported = attempt([&] { return importSong(file, options); })) {
        require(std::ranges::none_of(findMusFaults(imported->mus), &MusFault::isHarmful), "an imported song is safe");
        require(importSong(imported->mus).mus == imported->mus, "a safe song keeps its bytes");
        std::ranges::for_each(imported->notes, requireOneLine);
    }
}

void readMus(ByteView file, int variant) {
    static const InstrumentBank bank = instrumentBankOf(demoGame());
    for (const MusFault& fault : findMusFaults(file)) {
        requireOneLine(fault.describe());
    }
    importAsSong(file, {.from140Hz = variant % 2 == 1});
    importAsSong(file, {.mix = {ChannelMix{40, 300, 13}, ChannelMix{.removed = true}}});
    if (const auto song = attempt([&] { return decodeMus(file); })) {
        play(*song, bank, variant / 2);
        reportOnSong(*song, bank, Chip::Opl2);
        if (const auto midi = attempt([&] { return exportMidi(*song); })) {
            require(decodeMidi(*midi).damagedTracks == 0, "an exported MIDI file is whole");
        }
    }
}

/// Strikes each instrument, at both ends of the keyboard.
Song everyInstrument() {
    Song song{.length = programCount, .declaredChannels = 1};
    for (int number = 0; number < programCount; ++number) {
        song.events.insert(song.events.end(),
                           {MusEvent::program(number, 0, number), MusEvent::strike(number, 0, number % 2 * 127, 100),
                            MusEvent::bend(number, 0, number * 2), MusEvent::strike(number, drumChannel, number, 127)});
    }
    return song;
}

void readInstruments(ByteView file, int variant) {
    static const Song song = everyInstrument();
    if (const auto bank = attempt([&] { return decodeInstrumentBank(file); })) {
        require(decodeInstrumentBank(encodeInstrumentBank(*bank)) == *bank, "instruments survive encoding");
        for (int instrument = 0; instrument < instrumentCount; ++instrument) {
            requireOneLine(bank->nameOf(instrument));
        }
        play(song, *bank, variant);
    }
}

Bytes inRiff(std::string_view form, std::initializer_list<std::pair<std::string_view, Bytes>> chunks) {
    ByteWriter body;
    body.text(form);
    for (const auto& [name, data] : chunks) {
        body.text(name);
        body.int32(countOf(data));
        body.bytes(data);
    }
    ByteWriter file;
    file.text("RIFF");
    file.int32(static_cast<std::int64_t>(body.size()));
    file.bytes(body.take());
    return file.take();
}

/// What a MUS cannot hold: tempo, the pedal, expression and a bend range.
Bytes expressiveMidi() {
    using enum MidiEventType;
    MidiFile file{.division = 96, .endTime = 400};
    const auto add = [&](MidiEventType type, std::uint8_t number, int value) {
        file.events.push_back({10 * countOf(file.events), type, 0, 0, number, value});
    };
    add(Tempo, 0, 400000);
    for (const auto& [controller, value] : {std::pair{101, 0}, {100, 0}, {6, 12}, {64, 127}, {11, 80}}) {
        add(Controller, static_cast<std::uint8_t>(controller), value);
    }
    add(NoteOn, 60, 100);
    add(Bend, 0, 12000);
    add(NoteOff, 60, 0);
    add(Controller, 64, 0);
    return encodeMidi(file);
}

void readWav(ByteView file, int variant) {
    const EffectShaping shaping{.trimSilence = variant % 2 == 1, .matchLoudness = variant / 2 == 1};
    const SoundEffect original{.samples = {0, 255}};
    if (const auto imported = attempt([&] { return finishEffect(draftEffect(file), shaping, original); })) {
        require(decodeSoundEffect(encodeSoundEffect(imported->effect)) == imported->effect,
                "an effect is stored whole");
        std::ranges::for_each(imported->notes, requireOneLine);
    }
}

void readEffect(ByteView file, int /*variant*/) {
    if (const auto effect = attempt([&] { return decodeSoundEffect(file); })) {
        attempt([&] { renderEffect(*effect, gameSampleRate); });
        const Bytes wav = exportEffect(*effect);
        require(decodeRecording(wav).samples.size() == effect->samples.size(), "an effect is exported whole");
    }
}

} // namespace

Parsers musParsers() {
    return {{{encodeMus(shortSong())}, readMus, 8},
            {{copyOf(demoGame().item(instrumentBankName)->bytes())}, readInstruments, 2}};
}

Parsers midiParsers() {
    const Bytes midi = exportMidi(shortSong());
    return {{{midi, expressiveMidi(), inRiff("RMID", {{"data", midi}})},
             [](ByteView file, int) { importAsSong(file, {}); }}};
}

Parsers wavParsers() {
    const Bytes samples = copyOf("Any bytes will do as a short sound, these too...");
    const auto loud = std::to_array<std::int16_t>({0, 9000, -32768, 32767, 5, -5, 100, 0});
    const Bytes floatFormat{3, 0, 1, 0, 0x11, 0x2B, 0, 0, 0x44, 0xAC, 0, 0, 4, 0, 32, 0};
    return {{{encodeWav8(samples, effectRate), encodeWav16(loud, 2, gameSampleRate),
              inRiff("WAVE", {{"fmt ", floatFormat}, {"LIST", Bytes(4)}, {"data", samples}}),
              copyOf(std::string_view("Creative Voice File\x1A\x1A\0\x14\1\x1F\x11\1\3\0\0\x9C\0z\2\1\0\0z", 38))},
             readWav,
             4},
            {{encodeSoundEffect({effectRate, samples})}, readEffect}};
}

} // namespace raptor::fuzz
