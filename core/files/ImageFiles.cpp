#include "core/base/ByteReader.h"
#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Signature.h"
#include "core/files/Images.h"

#include <QBuffer>
#include <QImageReader>

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";

struct PngChunk {
    /// With its length, type and checksum.
    ByteView whole;
    ByteView data;
};

/// The first chunk of a type. It walks all chunks, and throws if the file ends among them.
std::optional<PngChunk> findChunk(ByteView file, std::string_view type) {
    constexpr std::size_t frameBytes = 12;
    ByteReader reader(file, std::endian::big);
    reader.skip(pngSignature.size());
    std::optional<PngChunk> found;
    for (bool isEnd = false; !isEnd;) {
        const std::size_t start = reader.position();
        const std::size_t length = reader.remaining() < frameBytes ? file.size() : reader.u32();
        if (file.size() - start < length + frameBytes) {
            ByteReader::failAt(start, "the PNG is cut short");
        }
        const ByteView name = reader.bytes(4);
        isEnd = hasTag(name, "IEND");
        if (!found && hasTag(name, type)) {
            found = {file.subspan(start, length + frameBytes), file.subspan(reader.position(), length)};
        }
        reader.skip(length + 4);
    }
    return found;
}

QImage decodeWithQt(ByteView file, const char* format) {
    QByteArray data = QByteArray::fromRawData(reinterpret_cast<const char*>(file.data()), std::ssize(file));
    QBuffer buffer(&data);
    QImage image = QImageReader(&buffer, format).read();
    if (image.isNull()) {
        throw Error(fmt::format("the {} is damaged: its pixels cannot be decoded", format));
    }
    return image;
}

/// Qt 6.4 garbles 16-bit RGB that has a transparent colour, so it gets the file without that chunk.
QImage decodeKeyedDeepPng(ByteView file, const PngChunk& key) {
    Bytes plain(file.begin(), file.end());
    const auto start = plain.begin() + (key.whole.data() - file.data());
    plain.erase(start, start + std::ssize(key.whole));
    QImage image = decodeWithQt(plain, "PNG").convertToFormat(QImage::Format_RGBA64);
    ByteReader reader(key.data, std::endian::big);
    const std::array rgb{reader.u16(), reader.u16(), reader.u16()};
    for (int y = 0; y < image.height(); ++y) {
        for (QRgba64& pixel : std::span(reinterpret_cast<QRgba64*>(image.scanLine(y)), image.width())) {
            if (rgb == std::array{pixel.red(), pixel.green(), pixel.blue()}) {
                pixel.setAlpha(0);
            }
        }
    }
    return image;
}

QImage decodePng(ByteView file) {
    constexpr std::size_t headerBytes = 13;
    constexpr int rgbType = 2;
    const std::optional<PngChunk> header = findChunk(file, "IHDR");
    if (!header || header->data.size() != headerBytes) {
        throw Error("the PNG is damaged: it has no header");
    }
    ByteReader reader(header->data, std::endian::big);
    const std::uint32_t width = reader.u32();
    requireImageWithinLimit(width, reader.u32());
    const bool isDeepRgb = reader.u8() == 16 && reader.u8() == rgbType;
    const std::optional<PngChunk> key = isDeepRgb ? findChunk(file, "tRNS") : std::nullopt;
    return key ? decodeKeyedDeepPng(file, *key) : decodeWithQt(file, "PNG");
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

constexpr int defaultQuality = -1;
/// Qt turns this into the lowest level of zlib that compresses at all.
constexpr int fastPngQuality = 85;

Bytes encodeImage(QImage image, const char* format, int quality = defaultQuality) {
    // Qt would store the screen's resolution, so that a picture's bytes depended on where it was exported.
    constexpr int dotsPerMetre = 3937;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QBuffer buffer;
    if (image.isNull() || !image.save(&buffer, format, quality)) {
        throw Error(image.isNull() ? "the picture has no pixels" : "the image could not be encoded");
    }
    return {buffer.data().begin(), buffer.data().end()};
}

} // namespace

void requireImageWithinLimit(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) > limits::imageSide) {
        throw Error(fmt::format("the image is {}x{}, past the limit of {}x{}", width, height, limits::imageSide,
                                limits::imageSide));
    }
}

QImage decodeImage(ByteView file) {
    if (hasTag(file, pngSignature)) {
        return decodePng(file);
    }
    if (!hasTag(file, "BM")) {
        throw Error(file.empty() ? "the file is empty" : "this is neither a PNG nor a BMP image");
    }
    checkBmp(file);
    return decodeWithQt(file, "BMP");
}

Bytes encodePng(const QImage& image, PngEffort effort) {
    return encodeImage(image, "png", effort == PngEffort::Fast ? fastPngQuality : defaultQuality);
}

Bytes encodeBmp(const QImage& image) {
    return encodeImage(image, "bmp");
}

} // namespace raptor
