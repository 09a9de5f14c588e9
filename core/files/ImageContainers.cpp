#include "core/files/ImageContainers.h"

#include "core/base/ByteReader.h"
#include "core/files/Images.h"

#include <QtEndian>

#include <algorithm>

namespace raptor {
namespace {

/// Qt reads a BMP that is cut short without complaint, and leaves the missing rows undefined.
void checkBmp(ByteView file) {
    constexpr std::uint32_t os2HeaderSize = 12;
    ByteReader reader(file);
    reader.seek(10);
    const std::int64_t dataStart = reader.u32();
    const bool isOs2 = reader.u32() == os2HeaderSize;
    const std::int64_t width = std::abs(std::int64_t{isOs2 ? reader.i16() : reader.i32()});
    const std::int64_t height = std::abs(std::int64_t{isOs2 ? reader.i16() : reader.i32()});
    requireImageWithinLimit(width, height);
    reader.skip(2);
    const int depth = reader.u16();
    const std::uint32_t compression = isOs2 ? 0 : reader.u32();
    const bool isRunLength = compression == 1 || compression == 2;
    const std::int64_t dataSize = isRunLength ? reader.u32() : (width * depth + 31) / 32 * 4 * height;
    if (dataStart + dataSize > std::ssize(file)) {
        ByteReader::failAt(file.size(), "the BMP is cut short");
    }
}

/// How many bytes of colours follow a GIF's or a frame's header with these flags.
std::size_t gifTableBytes(std::uint8_t flags) {
    return flags >= 128 ? std::size_t{6} << (flags & 7) : 0;
}

/// Walks the blocks to their end.
bool hasFrameTables(ByteReader& reader) {
    constexpr std::uint8_t frameMark = ',';
    constexpr std::uint8_t extensionMark = '!';
    bool found = false;
    // Some programs leave out the closing byte.
    while (reader.remaining() > 0) {
        if (const std::uint8_t mark = reader.u8(); mark == frameMark) {
            const std::size_t tableBytes = gifTableBytes(reader.bytes(9).back());
            reader.skip(tableBytes);
            found = found || tableBytes > 0;
        } else if (mark != extensionMark) {
            break;
        }
        reader.skip(1);
        while (const std::uint8_t length = reader.u8()) {
            reader.skip(length);
        }
    }
    return found;
}

} // namespace

Bytes readableBmp(ByteView file) {
    constexpr std::size_t dataStartField = 10;
    constexpr std::size_t headerStart = 14;
    constexpr std::size_t compressionField = 30;
    constexpr std::uint32_t plainHeader = 40;
    constexpr std::uint32_t alphaHeader = 56;
    constexpr std::uint32_t knownHeader = 108;
    constexpr std::uint32_t masks = 3;
    constexpr std::uint32_t masksWithAlpha = 6;
    checkBmp(file);
    Bytes bmp(file.begin(), file.end());
    const auto field = [&bmp](std::size_t offset) { return qFromLittleEndian<std::uint32_t>(&bmp[offset]); };
    std::uint32_t size = field(headerStart);
    if (size < plainHeader || bmp.size() < headerStart + alphaHeader) {
        return bmp;
    }
    if (field(compressionField) == masksWithAlpha) {
        qToLittleEndian(masks, &bmp[compressionField]);
        size = std::max(size, alphaHeader);
    }
    // Each later header only adds fields, for which 0 is the default.
    if (size > plainHeader && size <= alphaHeader) {
        bmp.insert(bmp.begin() + headerStart + size, knownHeader - size, 0);
        qToLittleEndian(field(dataStartField) + knownHeader - size, &bmp[dataStartField]);
        qToLittleEndian(knownHeader, &bmp[headerStart]);
    }
    return bmp;
}

void requireWholeJpeg(ByteView file) {
    constexpr std::uint8_t scanMark = 0xDA;
    constexpr std::array<std::uint8_t, 2> endMark{0xFF, 0xD9};
    // A thumbnail before the first scan has an end mark of its own.
    std::size_t at = 2;
    while (at + 4 <= file.size() && file[at] == 0xFF && file[at + 1] != scanMark) {
        at += file[at + 1] == 0xFF ? 1 : 2 + qFromBigEndian<std::uint16_t>(&file[at + 2]);
    }
    if (std::ranges::search(file.subspan(std::min(at, file.size())), endMark).empty()) {
        ByteReader::failAt(file.size(), "the JPEG is cut short");
    }
}

QList<QRgb> takeGifTable(Bytes& file) {
    constexpr std::size_t headerBytes = 13;
    ByteReader reader(file);
    const ByteView colours = reader.bytes(gifTableBytes(reader.bytes(headerBytes)[10]));
    QList<QRgb> table;
    if (!hasFrameTables(reader) && colours.size() == paletteBytes) {
        for (std::size_t at = 0; at < paletteBytes; at += 3) {
            table.append(qRgb(colours[at], colours[at + 1], colours[at + 2]));
            std::fill_n(&file[headerBytes + at], 3, static_cast<std::uint8_t>(at / 3));
        }
    }
    return table;
}

} // namespace raptor
