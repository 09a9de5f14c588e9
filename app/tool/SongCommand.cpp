#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/edit/ItemEdits.h"
#include "core/project/ItemKind.h"
#include "core/project/Sounds.h"
#include "core/sound/midi/SongImport.h"
#include "core/sound/opl/ChannelReport.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace raptor::tool {

ExitCode SongCommand::run(Console& console) const {
    const SongMix wanted = mix.parse();
    const Chip playedOn = parseChip(chip);
    const GameArgument opened(game, console);
    const ItemId id = opened.item(item);
    if (const ItemKind kind = kindOf(opened.project(), id); kind != ItemKind::Song) {
        throw Error(item, fmt::format("this is {}, not a song", kindWithArticle(kind)));
    }
    const InstrumentBank bank = opened.lookUp([&] { return instrumentBankOf(opened.project()); });
    Project edited = opened.project();
    if (wanted != SongMix{}) {
        const ImportedSong mixed = within(item, [&] { return importSong(edited.item(id)->bytes(), {.mix = wanted}); });
        console.note(mixed.notes, item);
        replaceRawData(edited, id, mixed.mus);
    }
    const Song song = within(item, [&] { return decodeMus(edited.item(id)->bytes()); });
    const SongReport report = reportOnSong(song, bank, playedOn);
    if (wanted != SongMix{} || !out.empty()) {
        opened.save(edited, out);
    }

    console.printLine("channel\tnotes\tcut\tthinned\tinstruments");
    for (int number = 0; number < musChannelCount; ++number) {
        const ChannelReport& channel = report.channels[number];
        std::vector<std::string> names;
        for (const int instrument : channel.instruments) {
            names.push_back(fmt::format("{} {}", instrument, bank.nameOf(instrument)));
        }
        if (channel.notes > 0) {
            console.printLine(fmt::format("{}\t{}\t{}\t{}\t{}", number, channel.notes, channel.cutNotes,
                                          channel.thinnedNotes, fmt::join(names, ", ")));
        }
    }
    return ExitCode::Success;
}

} // namespace raptor::tool
