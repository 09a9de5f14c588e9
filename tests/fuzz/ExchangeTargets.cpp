#include "core/exchange/ItemExchange.h"
#include "core/exchange/SpriteSheet.h"
#include "core/files/Files.h"
#include "core/files/Images.h"
#include "core/files/Table.h"
#include "core/files/TableCells.h"
#include "core/files/TextDecoding.h"
#include "core/format/Picture.h"
#include "core/project/Bank.h"
#include "core/project/ItemReference.h"
#include "core/render/FlightRenderer.h"
#include "core/sim/Timeline.h"
#include "tests/fuzz/Parser.h"
#include "tests/support/SmallGame.h"

#include <QStringEncoder>

#include <algorithm>

namespace raptor::fuzz {
namespace {

/// A larger picture shows nothing new, and takes seconds.
constexpr std::int64_t largestArea = 320 * 200;

void importTwice(ItemId id, FileFormat format, ByteView file, const ImportOptions& options) {
    Project project = tinyGame();
    const std::optional<Notes> notes = attempt([&] { return importItemData(project, id, format, file, options); });
    if (!notes) {
        require(project == tinyGame(), "a refused import changes nothing");
        return;
    }
    std::ranges::for_each(*notes, requireOneLine);
    if (project != tinyGame() && format != FileFormat::Bmp) {
        Project again = tinyGame();
        importItemData(again, id, format, exportItemData(project, id, format));
        require(again == project, "what was imported can be passed on");
    }
}

/// Imports into an item of the small game, seeded with that item's export.
Parser importer(std::string_view item, FileFormat format, std::vector<Bytes> seeds = {}) {
    const ItemId id = resolveItem(tinyGame(), item);
    const Bytes exported = exportItemData(tinyGame(), id, format);
    seeds.push_back(exported);
    const bool isText = format != FileFormat::Png && format != FileFormat::Bmp && format != FileFormat::Act;
    if (isText && exported.size() < 2000) {
        QStringEncoder encoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        seeds.push_back(copyOf(viewOf(QByteArray(encoder(decodeText(exported))))));
    }
    const auto run = [=](ByteView file, int variant) { importTwice(id, format, file, {.dither = variant % 2 == 1}); };
    return {seeds, run, 1, isText};
}

void readPicture(ByteView file, int /*variant*/) {
    const std::optional<PictureHeader> header = peekPictureHeader(file);
    const bool isLarge = header && std::int64_t{header->width} * header->height > largestArea;
    const std::optional<Picture> picture = attempt([&] { return decodePicture(file); });
    if (picture && !isLarge) {
        require(decodePicture(encodePicture(*picture)) == *picture, "a picture survives encoding");
        const Palette palette = gamePalette(tinyGame());
        require(picture->pixels.empty() ||
                    toPicture(toImage(*picture, palette), palette, {.kind = picture->kind}) == *picture,
                "a picture survives as an image");
    }
}

/// The game draws the stored bytes, whatever they are.
void drawPicture(ByteView file, int variant) {
    static const FlightRenderer renderer(gamePalette(tinyGame()));
    Project project = tinyGame();
    project.replaceBytes(resolveItem(project, variant % 2 == 0 ? "SHIP_PIC" : "STARTG1TILES+1"), copyOf(file));
    Level level;
    level.setActors(std::array{Actor{.column = 4, .row = lastHeadRow}});
    Flight flight(project, level);
    while (flight.frame() < 40 && flight.step()) {
    }
    renderer.render(flight);
}

void cutImage(ByteView file, int /*variant*/) {
    const std::optional<QImage> image = attempt([&] { return decodeImage(file); });
    if (image && std::int64_t{image->width()} * image->height() <= largestArea) {
        attempt([&] { cutSheet(*image, guessGrid(*image)); });
    }
}

void pasteTable(ByteView file, int /*variant*/) {
    const QString text = QString::fromUtf8(QByteArrayView(file));
    if (const auto rows = attempt([&] { return readTable(text, u'\t'); })) {
        require(readTable(writeTable(*rows, u'\t'), u'\t') == *rows, "a table survives the clipboard");
        for (const QString& cell : rows->empty() ? QStringList() : rows->front()) {
            attempt([&] { parseNumberCell(cell); });
            attempt([&] { applyRelativeEdit(cell, 10); });
            attempt([&] { parseArrayCell(cell, maxGuns); });
            require(parseTextCell(formatTextCell(cell)) == cell, "text stays text in a cell");
        }
    }
}

} // namespace

Parsers artParsers() {
    const std::vector pictures{test::solidSprite(5, 3, 40), test::solidTile(7)};
    QImage trueColour(8, 4, QImage::Format_ARGB32);
    trueColour.fill(0xFF336699);
    trueColour.setPixel(3, 1, 0);
    const QByteArray gif =
        "GIF89a" + QByteArray::fromHex("0100 0100 800000 000000 FFFFFF 2C 0000 0000 0100 0100 00 02 024C01 00 3B");
    const std::vector images{encodePng(trueColour), encodeBmp(trueColour), copyOf(viewOf(gif))};
    return {{pictures, readPicture},
            {pictures, drawPicture, 2},
            {images, cutImage},
            importer("TURRET_PIC", FileFormat::Png, images),
            importer("STARTG1TILES+1", FileFormat::Bmp),
            importer("PALETTE_DAT", FileFormat::Pal, {copyOf(tinyGame().item("PALETTE_DAT")->bytes())}),
            importer("PALETTE_DAT", FileFormat::Gpl),
            importer("PALETTE_DAT", FileFormat::Act)};
}

Parsers csvParsers() {
    return {importer("SPRITE1_ITM", FileFormat::Csv, {copyOf("index;iname;hits;flightx\n1;'X;1.500;[1 -2]\n")}),
            importer("FLATSG1_ITM", FileFormat::Csv, {copyOf("sep=,\nindex,bonus\n0,\"1,000\"\n1,(5)\nTotal,1E+03\n")}),
            importer("HELLO_TXT", FileFormat::Txt),
            {{copyOf("12,500\t\"a\"\"b\"\t[1 2]\t'=x\t3.0e2\r\nTRUE\n")}, pasteTable, 1, true}};
}

Parsers jsonParsers() {
    return {importer("MAP1G1_MAP", FileFormat::Json), importer("SPRITE1_ITM", FileFormat::Json),
            importer("FLATSG1_ITM", FileFormat::Json)};
}

} // namespace raptor::fuzz
