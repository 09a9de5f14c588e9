#include "core/exchange/PaletteFiles.h"

#include "core/base/ByteReader.h"
#include "core/base/Error.h"
#include "core/files/TableCells.h"
#include "core/files/TextDecoding.h"

#include <QRgb>
#include <QStringList>

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr int colourCount = std::tuple_size_v<Palette>;

Colour narrowed(int red, int green, int blue) {
    return {static_cast<std::uint8_t>(red >> 2), static_cast<std::uint8_t>(green >> 2),
            static_cast<std::uint8_t>(blue >> 2)};
}

std::string colourLines(const Palette& palette, std::string_view lineEnd) {
    std::string text;
    for (const Colour& colour : palette) {
        const QRgb rgb = colour.argb();
        text += fmt::format("{} {} {}{}", qRed(rgb), qGreen(rgb), qBlue(rgb), lineEnd);
    }
    return text;
}

[[noreturn]] void failCount(std::string_view count) {
    throw Error(fmt::format("the game's palette has {} colours, but this one has {}", colourCount, count));
}

Palette readBinary(ByteReader reader, int padding) {
    Palette palette;
    for (Colour& colour : palette) {
        const ByteView channels = reader.bytes(3 + padding);
        colour = narrowed(channels[0], channels[1], channels[2]);
    }
    return palette;
}

Palette readRiff(ByteView file) {
    ByteReader reader(file);
    reader.seek(22);
    if (const int count = reader.u16(); count != colourCount) {
        failCount(std::to_string(count));
    }
    return readBinary(reader, 1);
}

Colour parseColour(const QString& line) {
    // A name or an alpha value may follow.
    const QStringList words = line.left(200).simplified().split(u' ');
    if (words.size() < 3) {
        throw Error("expected red, green and blue, but found " + quotedExcerpt(line));
    }
    std::array<int, 3> channels{};
    for (int channel = 0; channel < countOf(channels); ++channel) {
        channels[channel] = parseNumberCell(words[channel], {0, 255});
    }
    return narrowed(channels[0], channels[1], channels[2]);
}

Palette readText(const QString& text) {
    // JASC's name is followed by a version and a count; GIMP's by "Key: value" lines.
    int headerLines = QStringView(text).trimmed().startsWith(u"JASC-PAL", Qt::CaseInsensitive) ? 3 : 1;
    Palette palette;
    int count = 0;
    int number = 0;
    for (const QStringView untrimmed : text.tokenize(u'\n')) {
        ++number;
        const QStringView line = untrimmed.trimmed();
        if (line.isEmpty() || line.startsWith(u'#') || (count == 0 && !line.front().isDigit() && line.contains(u':'))) {
            continue;
        }
        if (headerLines > 0) {
            --headerLines;
        } else if (count == colourCount) {
            failCount("more");
        } else {
            palette[count++] = within(fmt::format("line {}", number), [&] { return parseColour(line.toString()); });
        }
    }
    if (count != colourCount) {
        failCount(std::to_string(count));
    }
    return palette;
}

} // namespace

std::string writeJascPalette(const Palette& palette) {
    return "JASC-PAL\r\n0100\r\n256\r\n" + colourLines(palette, "\r\n");
}

std::string writeGimpPalette(const Palette& palette, std::string_view name) {
    return fmt::format("GIMP Palette\nName: {}\nColumns: 16\n#\n{}", name, colourLines(palette, "\n"));
}

Bytes writeAdobePalette(const Palette& palette) {
    Bytes file;
    for (const Colour& colour : palette) {
        for (const int shift : {16, 8, 0}) {
            file.push_back(static_cast<std::uint8_t>(colour.argb() >> shift));
        }
    }
    return file;
}

Palette readAdobePalette(ByteView file) {
    // The number of colours and the transparent one may follow.
    constexpr std::size_t longForm = paletteBytes + 4;
    if (file.size() != paletteBytes && file.size() != longForm) {
        throw Error(
            fmt::format("an Adobe colour table has {} or {} bytes, not {}", paletteBytes, longForm, file.size()));
    }
    if (file.size() == longForm) {
        if (const int count = ByteReader(file.last(4), std::endian::big).u16(); count != 0 && count != colourCount) {
            failCount(std::to_string(count));
        }
    }
    return readBinary(ByteReader(file), 0);
}

Palette readPaletteFile(ByteView file) {
    const QByteArray start = QByteArrayView(file.first(std::min<std::size_t>(file.size(), 64))).toByteArray();
    if (start.startsWith("RIFF") && start.mid(8, 8) == "PAL data") {
        return readRiff(file);
    }
    // Without its zero bytes, UTF-16 reads as ASCII.
    if (const QByteArray words = start.toUpper().replace('\0', "");
        words.contains("JASC-PAL") || words.contains("GIMP PALETTE")) {
        return readText(decodeText(file));
    }
    if (file.size() != paletteBytes) {
        throw Error("this is not a JASC, GIMP, RIFF or raw palette");
    }
    return std::ranges::max(file) < 64 ? decodePalette(file) : readBinary(ByteReader(file), 0);
}

} // namespace raptor
