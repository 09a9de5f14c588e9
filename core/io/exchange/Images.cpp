#include "core/io/exchange/Images.h"

#include "core/format/ByteReader.h"
#include "core/format/Error.h"
#include "core/format/Limits.h"

#include <QBuffer>
#include <QImageReader>

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";

std::optional<std::uint8_t> unusedIndex(const Picture& picture) {
    std::array<bool, 256> used{};
    for (std::size_t pixel = 0; pixel < picture.pixels.size(); ++pixel) {
        if (picture.opaque[pixel] != 0) {
            used[picture.pixels[pixel]] = true;
        }
    }
    // After 0 come the cycling colours from the top, which an artist misses least.
    for (int step = 0; step < countOf(used); ++step) {
        if (const auto index = static_cast<std::uint8_t>(-step); !used[index]) {
            return index;
        }
    }
    return std::nullopt;
}

QImage toTrueColourImage(const Picture& picture, const Palette& palette) {
    QImage image(picture.width, picture.height, QImage::Format_ARGB32);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const std::size_t pixel = picture.indexOf(x, y);
            image.setPixel(x, y, picture.opaque[pixel] != 0 ? palette[picture.pixels[pixel]].argb() : 0);
        }
    }
    return image;
}

/// An image's rows without their padding.
template <typename Pixel>
std::vector<Pixel> pixelsOf(const QImage& image) {
    std::vector<Pixel> pixels;
    pixels.reserve(static_cast<std::size_t>(image.width()) * image.height());
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const Pixel*>(image.constScanLine(y));
        pixels.insert(pixels.end(), row, row + image.width());
    }
    return pixels;
}

void requireWithinLimit(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) > limits::imageSide) {
        throw Error(fmt::format("the image is {}x{}, past the limit of {}x{}", width, height, limits::imageSide,
                                limits::imageSide));
    }
}

void checkPng(ByteView file) {
    ByteReader reader(file, std::endian::big);
    reader.skip(pngSignature.size());
    for (bool isFirst = true;; isFirst = false) {
        const std::size_t length = reader.remaining() < 12 ? file.size() : reader.u32();
        if (reader.remaining() < length + 8) {
            reader.fail("the PNG is cut short");
        }
        const bool isEnd = std::ranges::equal(reader.bytes(4), std::string_view("IEND"));
        ByteReader chunk(reader.bytes(length + 4), std::endian::big);
        if (isFirst && length >= 8) {
            const std::uint32_t width = chunk.u32();
            requireWithinLimit(width, chunk.u32());
        }
        if (isEnd) {
            return;
        }
    }
}

/// Qt reads a BMP that is cut short without complaint, and leaves the missing rows undefined.
void checkBmp(ByteView file) {
    constexpr std::uint32_t os2HeaderSize = 12;
    ByteReader reader(file);
    reader.seek(10);
    const std::int64_t dataStart = reader.u32();
    const bool isOs2 = reader.u32() == os2HeaderSize;
    const std::int64_t width = std::abs(std::int64_t{isOs2 ? reader.i16() : reader.i32()});
    const std::int64_t height = std::abs(std::int64_t{isOs2 ? reader.i16() : reader.i32()});
    requireWithinLimit(width, height);
    reader.skip(2);
    const int depth = reader.u16();
    const std::uint32_t compression = isOs2 ? 0 : reader.u32();
    const bool isRunLength = compression == 1 || compression == 2;
    const std::int64_t dataSize = isRunLength ? reader.u32() : (width * depth + 31) / 32 * 4 * height;
    if (dataStart + dataSize > std::ssize(file)) {
        ByteReader::failAt(file.size(), "the BMP is cut short");
    }
}

Bytes encodeImage(const QImage& image, const char* format) {
    QBuffer buffer;
    if (image.isNull() || !image.save(&buffer, format)) {
        throw Error(image.isNull() ? "the picture has no pixels" : "the image could not be encoded");
    }
    return {buffer.data().begin(), buffer.data().end()};
}

} // namespace

QImage toImage(const Picture& picture, const Palette& palette) {
    const bool needsClear = picture.kind == PictureKind::Sprite;
    const std::optional<std::uint8_t> clear = needsClear ? unusedIndex(picture) : std::nullopt;
    if (!clear && std::ranges::find(picture.opaque, 0) != picture.opaque.end()) {
        return toTrueColourImage(picture, palette);
    }
    QList<QRgb> table(countOf(palette));
    std::ranges::transform(palette, table.begin(), &Colour::argb);
    if (clear) {
        table[*clear] &= RGB_MASK;
    }
    QImage image(picture.width, picture.height, QImage::Format_Indexed8);
    image.setColorTable(table);
    for (int y = 0; y < image.height(); ++y) {
        uchar* row = image.scanLine(y);
        for (int x = 0; x < picture.width; ++x) {
            const std::size_t pixel = picture.indexOf(x, y);
            row[x] = picture.opaque[pixel] != 0 ? picture.pixels[pixel] : *clear;
        }
    }
    return image;
}

bool keepsIndices(const QImage& image, const Palette& palette) {
    const QList<QRgb> table = image.colorTable();
    return image.format() == QImage::Format_Indexed8 && carriesPalette(table, palette);
}

Picture toPicture(const QImage& image, const Palette& palette, const ArtOptions& options) {
    requireWithinLimit(image.width(), image.height());
    if (keepsIndices(image, palette)) {
        const QList<QRgb> table = image.colorTable();
        return mapIndexed(pixelsOf<std::uint8_t>(image), image.width(), image.height(), table, palette, options);
    }
    return mapTrueColour(pixelsOf<std::uint32_t>(image.convertToFormat(QImage::Format_ARGB32)), image.width(),
                         image.height(), palette, options);
}

QImage decodeImage(ByteView file) {
    QByteArray data = QByteArray::fromRawData(reinterpret_cast<const char*>(file.data()), std::ssize(file));
    const bool isPng = data.startsWith(QByteArrayView(pngSignature.data(), pngSignature.size()));
    if (isPng) {
        checkPng(file);
    } else if (data.startsWith("BM")) {
        checkBmp(file);
    } else {
        throw Error(file.empty() ? "the file is empty" : "this is neither a PNG nor a BMP image");
    }
    QBuffer buffer(&data);
    QImage image = QImageReader(&buffer, isPng ? "png" : "bmp").read();
    if (image.isNull()) {
        throw Error(fmt::format("the {} is damaged: its pixels cannot be decoded", isPng ? "PNG" : "BMP"));
    }
    return image;
}

Bytes encodePng(const QImage& image) {
    return encodeImage(image, "png");
}

Bytes encodeBmp(const QImage& image) {
    return encodeImage(image, "bmp");
}

} // namespace raptor
