#include "core/exchange/SoundFormats.h"

#include "core/base/Error.h"
#include "core/base/Plural.h"
#include "core/project/Sounds.h"
#include "core/sound/EffectConversion.h"
#include "core/sound/midi/MidiExport.h"
#include "core/sound/midi/SongImport.h"
#include "core/sound/opl/ChannelReport.h"

#include <fmt/format.h>

namespace raptor {

Notes notesOnCuts(const Project& project, const Song& song) {
    InstrumentBank bank;
    try {
        bank = instrumentBankOf(project);
    } catch (const Error&) {
        return {}; // Without instruments there is nothing to count, and the song is still good.
    }
    const int onOpl3 = reportOnSong(song, bank, Chip::Opl3).cutNotes();
    const int onOpl2 = reportOnSong(song, bank, Chip::Opl2).cutNotes();
    if (onOpl3 + onOpl2 == 0) {
        return {};
    }
    return {fmt::format("For want of voices, the port's OPL3 cuts {} short, and an OPL2 cuts {}.",
                        counted(onOpl3, "note"), onOpl2)};
}

namespace {

void readSongFile(ItemImport& in) {
    const ImportedSong song = importSong(in.file, {in.options.doomTempo, in.options.mix});
    in.notes = song.notes;
    in.store(song.mus, notesOnCuts(in.project, decodeMus(song.mus)));
}

void storeEffect(ItemImport& in, const EffectDraft& draft) {
    const EffectShaping& shaping = in.options.shaping;
    const auto decodeOriginal = [&] { return decodeSoundEffect(in.data); };
    const ImportedEffect imported = finishEffect(
        draft, shaping, shaping.matchLoudness ? within("the effect to match", decodeOriginal) : SoundEffect{});
    in.store(encodeSoundEffect(imported.effect), imported.notes);
}

void readRawEffect(ItemImport& in) {
    const SoundEffect effect = decodeSoundEffect(in.file);
    if (in.options.shaping != EffectShaping{}) {
        storeEffect(in, draftEffect(effect));
    } else if (const auto fault = effectLengthFault(effect.samples.size())) {
        throw Error(*fault);
    } else {
        in.store({in.file.begin(), in.file.end()});
    }
}

} // namespace

KindFormats songFormats() {
    const auto mus = [](const ItemExport& out) { return Bytes(out.data.begin(), out.data.end()); };
    const auto midi = [](const ItemExport& out) { return exportMidi(decodeMus(out.data)); };
    const auto wav = [](const ItemExport& out) {
        return renderSongToWav(decodeMus(out.data), instrumentBankOf(out.project), out.options.play,
                               out.options.progress)
            .value_or(Bytes());
    };
    const auto check = [](ByteView data) {
        if (!hasMusSignature(data)) {
            throw Error("it has no MUS header");
        }
    };
    return {{{FileFormat::Mus, mus, readSongFile}, {FileFormat::Mid, midi, readSongFile}, {FileFormat::Wav, wav}},
            check,
            readSongFile,
            FileFormat::Mid};
}

KindFormats effectFormats() {
    const auto write = [](const ItemExport& out) { return exportEffect(decodeSoundEffect(out.data)); };
    const auto read = [](ItemImport& in) { storeEffect(in, draftEffect(in.file)); };
    return {{{FileFormat::Wav, write, read}}, [](ByteView data) { decodeSoundEffect(data); }, readRawEffect};
}

} // namespace raptor
