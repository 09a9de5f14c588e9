#include "core/exchange/KindFormats.h"

#include "core/edit/ItemEdits.h"
#include "core/edit/PictureEdits.h"
#include "core/edit/SpawnOrder.h"
#include "core/exchange/ArtImport.h"
#include "core/exchange/CutsceneFiles.h"
#include "core/exchange/FontFormats.h"
#include "core/exchange/ImportNotes.h"
#include "core/exchange/MapJson.h"
#include "core/exchange/MenuFormats.h"
#include "core/exchange/PaletteFiles.h"
#include "core/exchange/RecordCsv.h"
#include "core/exchange/RecordJson.h"
#include "core/exchange/SoundFormats.h"
#include "core/exchange/SpriteSheet.h"
#include "core/exchange/TextFiles.h"
#include "core/files/Files.h"
#include "core/project/Bank.h"
#include "core/project/ItemReference.h"
#include "core/project/Names.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace raptor {

namespace {

Bytes copyOf(ByteView data) {
    return {data.begin(), data.end()};
}

Bytes copyOf(std::string_view text) {
    return copyOf(viewOf(text));
}

void requireThat(bool condition, const char* cause) {
    if (!condition) {
        throw Error(cause);
    }
}

Bytes writeRaw(const ItemExport& out) {
    return copyOf(out.data);
}

void readRaw(ItemImport& in) {
    const ItemKind kind = kindOf(in.project, in.id);
    requireThat(!in.file.empty() || kind == ItemKind::Marker, "the file is empty");
    const ItemKind found = kindOfContent(in.file);
    if (found != ItemKind::Other && found != (kind == ItemKind::Tile ? ItemKind::Picture : kind)) {
        throw Error(fmt::format("this is {}, not {}", kindWithArticle(found), kindWithArticle(kind)));
    }
    const KindFormats& formats = formatsOf(kind);
    if (formats.checkRaw) {
        within(fmt::format("this is not {}", kindWithArticle(kind)), [&] { formats.checkRaw(in.file); });
    }
    formats.readRaw ? formats.readRaw(in) : in.store(copyOf(in.file));
}

void storeLevel(ItemImport& in, Level level) {
    in.notes = mapNotes(in.project, level);
    const Bytes asGiven = encodeLevel(level);
    if (!std::ranges::equal(asGiven, in.data)) {
        restoreSpawnOrder(level);
        const Bytes sorted = encodeLevel(level);
        in.store(sorted, sorted == asGiven ? Notes() : Notes{"the spawn groups were sorted, as the game needs them"});
    }
}

KindFormats mapFormats() {
    const auto write = [](const ItemExport& out) {
        return copyOf(writeMapJson(decodeLevel(out.data), out.project.item(out.id)->label().name.printable()));
    };
    const auto read = [](ItemImport& in) {
        const Level* current = in.project.item(in.id)->level();
        storeLevel(in, readMapJson(in.file, current ? *current : Level{}));
    };
    const auto check = [](ByteView data) {
        const Level level = decodeLevel(data);
        requireThat(level.sizeFieldExcess == 0 || level.offsetField == Level::actorsOffset, "it has no map header");
    };
    return {{{FileFormat::Json, write, read}}, check, [](ItemImport& in) { storeLevel(in, decodeLevel(in.file)); }};
}

/// Tables have no signature, and a few odd records are normal, so the majority decides.
template <typename Records, typename Predicate>
bool holdsForMost(const Records& records, Predicate isPlausible) {
    return std::ranges::count_if(records, isPlausible) * 2 > std::ssize(records);
}

void checkRawLibrary(ByteView data) {
    const SpriteLibrary library = decodeSpriteLibrary(data);
    requireThat(library.spare.empty(), "its size is not a multiple of 528 bytes");
    requireThat(holdsForMost(library.types,
                             [](const EnemyType& type) {
                                 const std::string_view name = type.iname.text();
                                 return name.size() > 1 && name == type.iname.printable() &&
                                        int16Range.contains(type.num_frames);
                             }),
                "its records do not name pictures");
}

void checkRawTileTable(ByteView data) {
    const TileTable table = decodeTileTable(data);
    requireThat(table.spare.empty(), "its size is not a multiple of 8 bytes");
    const auto namesTile = [&](const TileRecord& tile) { return hasIndex(table.tiles, tile.linkflat); };
    requireThat(holdsForMost(table.tiles, namesTile), "its records do not name tiles");
    // A library is mostly zeros, which would pass for references to tile 0.
    requireThat(table.tiles.size() < 3 ||
                    holdsForMost(table.tiles, [](const TileRecord& tile) { return tile != TileRecord{0, 0, 0}; }),
                "its records are mostly empty");
}

void storeRecords(ItemImport& in, Bytes records) {
    const Project before = in.project;
    in.store(std::move(records));
    if (in.project != before) {
        std::ranges::move(recordNotes(before, in.project, in.id), std::back_inserter(in.notes));
    }
}

void readImage(ItemImport& in) {
    const ArtOptions options{
        .keyColour = in.options.keyColour, .dither = in.options.dither, .animatedColours = in.options.animatedColours};
    in.notes = importArt(in.project, in.id, decodeImages(in.file), in.options.sheet, options).notes;
}

/// A bank's enemy types or its tiles. The PNG is a sheet of their pictures.
template <auto BankOf, auto Decode, auto Encode, auto WriteJson, auto ReadJson, auto WriteCsv, auto ReadCsv, auto Sheet>
KindFormats recordFormats(void (*check)(ByteView)) {
    static constexpr auto bank = [](const ItemExport& out) { return BankOf(out.project.item(out.id)->name()).value(); };
    const FormatCodec json{FileFormat::Json,
                           [](const ItemExport& out) { return copyOf(WriteJson(Decode(out.data), bank(out))); },
                           [](ItemImport& in) { storeRecords(in, Encode(ReadJson(in.file, Decode(in.data)))); }};
    const FormatCodec csv{
        FileFormat::Csv,
        [](const ItemExport& out) {
            return copyOf(WriteCsv(Decode(out.data), out.options.indexColumn ? IndexColumn::Yes : IndexColumn::No));
        },
        [](ItemImport& in) { storeRecords(in, Encode(ReadCsv(in.file, Decode(in.data), in.notes))); }};
    const auto sheet = [](const ItemExport& out) {
        return encodePng(toImage(Sheet(out.project, bank(out)), gamePalette(out.project)));
    };
    return {{json, csv, {FileFormat::Png, sheet, readImage}}, check, [](ItemImport& in) {
                storeRecords(in, copyOf(in.file));
            }};
}

template <auto ImageOf>
std::vector<FormatCodec> imageCodecs(void (*read)(ItemImport&)) {
    return {{FileFormat::Png, [](const ItemExport& out) { return encodePng(ImageOf(out.project, out.id)); }, read},
            {FileFormat::Bmp, [](const ItemExport& out) { return encodeBmp(ImageOf(out.project, out.id)); }, read}};
}

QImage pictureImage(const Project& project, ItemId id) {
    return toImage(decodePicture(project.item(id)->bytes()), paletteOf(project, id));
}

KindFormats pictureFormats() {
    const auto check = [](ByteView data) { requireThat(!decodePicture(data).pixels.empty(), "it has no pixels"); };
    const auto readStored = [](ItemImport& in) {
        const ItemKind kind = kindOf(in.project, in.id);
        const Picture picture = decodePicture(in.file);
        requirePictureFits(kind, picture.width, picture.height);
        requireThat(kind != ItemKind::Tile || picture.kind == PictureKind::Block,
                    "this is a sprite, but a tile must be a block");
        in.store(copyOf(in.file));
    };
    return {imageCodecs<pictureImage>(readImage), check, readStored};
}

KindFormats cutsceneFormats() {
    return {imageCodecs<cutsceneImage>(
        [](ItemImport& in) { importCutsceneFrame(in.project, in.id, in.file, in.options.dither); })};
}

KindFormats paletteFormats() {
    const auto jasc = [](const ItemExport& out) { return copyOf(writeJascPalette(decodePalette(out.data))); };
    const auto gimp = [](const ItemExport& out) {
        return copyOf(writeGimpPalette(decodePalette(out.data), referenceTo(out.project, out.id)));
    };
    const auto read = [](ItemImport& in) { in.store(encodePalette(readPaletteFile(in.file))); };
    const auto check = [](ByteView data) {
        decodePalette(data);
        requireThat(std::ranges::max(data) < 64, "it has values above 63");
    };
    const FormatCodec adobe{FileFormat::Act,
                            [](const ItemExport& out) { return writeAdobePalette(decodePalette(out.data)); },
                            [](ItemImport& in) { in.store(encodePalette(readAdobePalette(in.file))); }};
    return {{{FileFormat::Pal, jasc, read}, {FileFormat::Gpl, gimp, read}, adobe}, check};
}

KindFormats textFormats() {
    const auto read = [](ItemImport& in) {
        const Bytes text = importText(in.file, in.data);
        in.store(text, textNotes(text, in.data));
    };
    return {{{FileFormat::Txt, [](const ItemExport& out) { return exportText(out.data); }, read}},
            [](ByteView data) { requireThat(std::ranges::count(data, 0) <= 1, "it is binary data"); }};
}

} // namespace

void ItemImport::store(Bytes bytes, const Notes& more) {
    replaceRawData(project, id, std::move(bytes));
    notes.insert(notes.end(), more.begin(), more.end());
}

const KindFormats& formatsOf(ItemKind kind) {
    static const std::map<ItemKind, KindFormats> table{
        {ItemKind::Marker, {.checkRaw = [](ByteView data) { requireThat(data.empty(), "a marker holds no data"); }}},
        {ItemKind::Map, mapFormats()},
        {ItemKind::SpriteLibrary,
         recordFormats<bankOfLibrary, decodeSpriteLibrary, encodeSpriteLibrary, writeLibraryJson, readLibraryJson,
                       writeLibraryCsv, readLibraryCsv, enemySheet>(checkRawLibrary)},
        {ItemKind::TileTable,
         recordFormats<bankOfTileTable, decodeTileTable, encodeTileTable, writeTileTableJson, readTileTableJson,
                       writeTileTableCsv, readTileTableCsv, tileSheet>(checkRawTileTable)},
        {ItemKind::Tile, pictureFormats()},
        {ItemKind::Picture, pictureFormats()},
        {ItemKind::Palette, paletteFormats()},
        {ItemKind::Text, textFormats()},
        {ItemKind::TextScreen,
         {.checkRaw =
              [](ByteView data) { requireThat(data.size() == textScreenBytes, "it does not have 4000 bytes"); }}},
        {ItemKind::Font, fontFormats()},
        {ItemKind::Menu, menuFormats()},
        {ItemKind::Song, songFormats()},
        {ItemKind::InstrumentBank,
         {{{FileFormat::Op2, writeRaw, readRaw}}, [](ByteView data) { decodeInstrumentBank(data); }}},
        {ItemKind::DigitalSound, effectFormats()},
        {ItemKind::CutsceneFrame, cutsceneFormats()},
        {ItemKind::Other, {}},
    };
    return table.at(table.contains(kind) ? kind : ItemKind::Other);
}

std::vector<FormatCodec> codecsOf(ItemKind kind) {
    std::vector<FormatCodec> codecs = formatsOf(kind).codecs;
    codecs.push_back({FileFormat::Bin, writeRaw, readRaw});
    return codecs;
}

} // namespace raptor
