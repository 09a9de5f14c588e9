#include "core/base/Limits.h"
#include "core/edit/SpawnOrder.h"
#include "core/exchange/CutsceneFiles.h"
#include "core/exchange/ImportNotes.h"
#include "core/exchange/MapJson.h"
#include "core/exchange/PaletteFiles.h"
#include "core/exchange/PictureImport.h"
#include "core/exchange/RawCheck.h"
#include "core/exchange/RecordCsv.h"
#include "core/exchange/RecordJson.h"
#include "core/exchange/TextFiles.h"
#include "core/files/Files.h"
#include "core/format/Picture.h"
#include "core/sound/EffectConversion.h"
#include "core/sound/midi/SongImport.h"

#include <algorithm>

namespace raptor {
namespace {

std::size_t sizeLimit(FileFormat format) {
    switch (format) {
    case FileFormat::Json:
    case FileFormat::Csv:
    case FileFormat::Pal:
    case FileFormat::Gpl:
    case FileFormat::Txt: return limits::textBytes;
    case FileFormat::Bin:
    case FileFormat::Png:
    case FileFormat::Bmp: return limits::archiveBytes;
    default: return limits::mediaBytes;
    }
}

/// Turns one file into an item's new bytes.
struct Import {
    const Project& project;
    const ExchangeTarget& target;
    FileFormat format;
    ByteView file;
    const ImportOptions& options;
    Notes notes;

    Bytes run() {
        if (isOwnExport()) {
            return ownBytes();
        }
        const bool isRaw = format == FileFormat::Bin || format == FileFormat::Op2;
        if (isRaw) {
            requireRawDataOfKind(file, target.kind);
        }
        if (target.kind == ItemKind::Map) {
            return map();
        }
        if (target.kind == ItemKind::Song) {
            ImportedSong song = importSong(file, {.from140Hz = options.doomTempo});
            notes = std::move(song.notes);
            return std::move(song.mus);
        }
        return isRaw ? raw() : converted();
    }

    Bytes ownBytes() const { return {target.item->bytes().begin(), target.item->bytes().end()}; }

    /// Some formats cannot say all that an item holds, so only this keeps a round trip through them from changing it.
    bool isOwnExport() const {
        try {
            return !options.keyColour && !options.doomTempo &&
                   std::ranges::equal(file, exportItemData(project, target.id, format));
        } catch (const Error&) {
            return false;
        }
    }

    Bytes map() {
        const Level* current = target.item->level();
        Level level = format == FileFormat::Bin ? decodeLevel(file) : readMapJson(file, current ? *current : Level{});
        notes = mapNotes(project, level);
        const Bytes asGiven = encodeLevel(level);
        if (std::ranges::equal(asGiven, target.item->bytes())) {
            return ownBytes();
        }
        restoreSpawnOrder(level);
        Bytes sorted = encodeLevel(level);
        if (sorted != asGiven) {
            notes.emplace_back("the spawn groups were sorted, as the game needs them");
        }
        return sorted;
    }

    Bytes raw() const {
        if (target.kind == ItemKind::Tile || target.kind == ItemKind::Picture) {
            const Picture picture = decodePicture(file);
            requirePictureFits(target.kind, picture.kind, picture.width, picture.height);
        }
        return {file.begin(), file.end()};
    }

    Bytes converted() {
        const bool isCsv = format == FileFormat::Csv;
        switch (target.kind) {
        case ItemKind::SpriteLibrary: {
            const SpriteLibrary current = decodeSpriteLibrary(target.item->bytes());
            return encodeSpriteLibrary(isCsv ? readLibraryCsv(file, current, notes) : readLibraryJson(file, current));
        }
        case ItemKind::TileTable: {
            const TileTable current = decodeTileTable(target.item->bytes());
            return encodeTileTable(isCsv ? readTileTableCsv(file, current, notes) : readTileTableJson(file, current));
        }
        case ItemKind::Palette: return encodePalette(readPaletteFile(file));
        case ItemKind::Text: {
            Bytes text = importText(file, target.item->bytes());
            notes = textNotes(text, target.item->bytes());
            return text;
        }
        case ItemKind::DigitalSound: {
            ImportedEffect imported = importEffect(file);
            notes = std::move(imported.notes);
            return encodeSoundEffect(imported.effect);
        }
        default: return importPicture(project, target, file, options, notes);
        }
    }
};

} // namespace

Notes importItemData(Project& project, ItemId id, FileFormat format, ByteView file, const ImportOptions& options) {
    const ExchangeTarget target = ExchangeTarget::find(project, id, format, Direction::Import);
    if (target.kind == ItemKind::CutsceneFrame && format != FileFormat::Bin) {
        // The next frame may change too.
        importCutsceneFrame(project, target.id, file, options.dither);
        return {};
    }
    const Project before = project;
    Import conversion{before, target, format, file, options, {}};
    Bytes bytes = conversion.run();
    Notes notes = std::move(conversion.notes);
    if (!std::ranges::equal(bytes, target.item->bytes())) {
        project.replaceBytes(target.id, std::move(bytes));
        if (target.kind == ItemKind::SpriteLibrary || target.kind == ItemKind::TileTable) {
            std::ranges::move(recordNotes(before, project, target.id), std::back_inserter(notes));
        }
    }
    return notes;
}

Notes importItem(Project& project, ItemId id, const QString& path, const ImportOptions& options) {
    std::optional<FileFormat> format = formatOfPath(path);
    // The song importer knows MP3 and Ogg by their content, and says why the game cannot play them.
    if (kindOf(project, id) == ItemKind::Song && (!format || format == FileFormat::Wav)) {
        format = FileFormat::Mid;
    }
    withinFile(path, [&] { ExchangeTarget::find(project, id, format, Direction::Import); });
    const Bytes file = readFileBytes(path, sizeLimit(*format));
    return withinFile(path, [&] { return importItemData(project, id, *format, file, options); });
}

} // namespace raptor
