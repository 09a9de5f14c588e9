#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/catalogue/ItemCatalogue.h"
#include "core/exchange/Extract.h"
#include "core/exchange/ItemExchange.h"
#include "core/exchange/SpriteSheet.h"
#include "core/project/ItemKind.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::tool {
namespace {

std::optional<std::uint32_t> parseColour(const std::string& text) {
    if (text.empty()) {
        return std::nullopt;
    }
    const std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
        throw Error("--transparent", fmt::format("\"{}\" is not a colour such as FF00FF", text));
    }
    return static_cast<std::uint32_t>(std::stoul(digits, nullptr, 16));
}

} // namespace

ExitCode ListCommand::run(Console& console) const {
    const GameArgument opened(game, console, GameArgument::LoneArchive::Allowed);
    const ItemCatalogue catalogue(opened.project());
    console.printLine("archive\tindex\tname\tkind\tsize\tencrypted\trole");
    for (const ItemId id : opened.project().ids()) {
        if (!catalogue.matches(id, search)) {
            continue;
        }
        const Item& item = *opened.project().item(id);
        // Scripts know menu windows as "other".
        const ItemKind kind = kindOf(opened.project(), id);
        console.printLine(fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}", id.archive, id.index, item.label().name.printable(),
                                      kindKeyword(kind == ItemKind::Menu ? ItemKind::Other : kind), item.bytes().size(),
                                      item.label().isEncrypted() ? "yes" : "no", catalogue.role(id)));
    }
    // What could be read is listed, but a script must not take it for the whole game.
    opened.game().requireUndamaged();
    return ExitCode::Success;
}

ExitCode ExportCommand::run(Console& console) const {
    const GameArgument opened(game, console, GameArgument::LoneArchive::Allowed);
    const ItemId id = opened.item(item);
    const QString path = toQString(file);
    if (index && formatOfPath(path) != FileFormat::Csv) {
        throw fileError(path, "--index is for a .csv");
    }
    if (!sheet) {
        exportItem(opened.project(), id, path, {.indexColumn = index});
        return ExitCode::Success;
    }
    if (formatToWrite(path) != FileFormat::Png || kindOf(opened.project(), id) != ItemKind::Picture) {
        throw fileError(path, "--sheet takes a picture, and writes a .png");
    }
    const Picture frames = within(item, [&] { return animationSheet(opened.project(), id); });
    writeFileAtomically(path, encodePng(toImage(frames, paletteOf(opened.project(), id))));
    return ExitCode::Success;
}

ExitCode ImportCommand::run(Console& console) const {
    ImportOptions options{parseColour(transparent), dither, doomTempo, mix.parse(), shaping.parse()};
    options.animatedColours = animatedColours;
    options.sheet = sheet ? std::optional(SheetGaps{margin, spacing}) : std::nullopt;
    const GameArgument opened(game, console);
    const ItemId id = opened.item(item);
    const QString path = toQString(file);
    if (const std::optional<FileFormat> format = formatOfPath(path);
        sheet &&
        ((format != FileFormat::Png && format != FileFormat::Bmp) || sheetItems(opened.project(), id).empty())) {
        throw fileError(path, "--sheet takes an image for a picture, a tile, a tile table or a sprite library");
    }
    const ImportPreview imported = [&] {
        const MutedStandardError muted;
        return previewImport(opened.project(), id, path, options);
    }();
    console.note(imported.notes, displayPath(path));
    if (dryRun) {
        std::ranges::for_each(imported.changes, [&](const ChangeNote& change) { console.printLine(change.text); });
    } else {
        opened.saveCarefully(imported.result, out);
    }
    return ExitCode::Success;
}

ExitCode ExtractCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();
    const Extraction extraction = extractAll(opened.project(), toQString(out));
    console.markDone();
    console.note(extraction.notes);
    console.printLine(fmt::format("files: {}", extraction.files.size()));
    return ExitCode::Success;
}

} // namespace raptor::tool
