#include "core/base/ByteReader.h"
#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Signature.h"
#include "core/base/Stop.h"
#include "core/files/Files.h"
#include "core/files/ImageContainers.h"
#include "core/files/Images.h"

#include <QBuffer>
#include <QGuiApplication>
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

std::vector<QImage> decodeWithQt(ByteView file, const QByteArray& format) {
    constexpr std::int64_t mostPixels = std::int64_t{limits::imageSide} * limits::imageSide;
    constexpr int mostFrames = 4096;
    QByteArray data = QByteArray::fromRawData(reinterpret_cast<const char*>(file.data()), std::ssize(file));
    QBuffer buffer(&data);
    QImageReader reader(&buffer, format);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    requireImageWithinLimit(size.width(), size.height());
    const int count = reader.supportsAnimation() ? std::max(reader.imageCount(), 1) : 1;
    if (count > mostFrames || std::int64_t{count} * size.width() * size.height() > mostPixels) {
        throw Error(fmt::format("the {0} frames are more than an image of {1}x{1} holds", count, limits::imageSide));
    }
    std::vector<QImage> frames(count);
    for (QImage& frame : frames) {
        throwIfStopped();
        if (!reader.read(&frame) || frame.isNull()) {
            throw Error(fmt::format("the {} is damaged: its pixels cannot be decoded", format.toStdString()));
        }
        requireImageWithinLimit(frame.width(), frame.height());
    }
    return frames;
}

/// Qt 6.4 garbles 16-bit RGB that has a transparent colour, so it gets the file without that chunk.
QImage decodeKeyedDeepPng(ByteView file, const PngChunk& key) {
    Bytes plain(file.begin(), file.end());
    const auto start = plain.begin() + (key.whole.data() - file.data());
    plain.erase(start, start + std::ssize(key.whole));
    QImage image = decodeWithQt(plain, "PNG").front().convertToFormat(QImage::Format_RGBA64);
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
    return key ? decodeKeyedDeepPng(file, *key) : decodeWithQt(file, "PNG").front();
}

std::vector<QImage> decodeGif(ByteView file) {
    Bytes changed(file.begin(), file.end());
    const QList<QRgb> table = takeGifTable(changed);
    std::vector<QImage> frames = decodeWithQt(changed, "GIF");
    for (QImage& frame : table.isEmpty() ? std::span<QImage>() : frames) {
        Picture indices = Picture::blank(PictureKind::Sprite, frame.width(), frame.height());
        for (int y = 0; y < frame.height(); ++y) {
            throwIfStopped();
            for (int x = 0; x < frame.width(); ++x) {
                if (const QRgb grey = frame.pixel(x, y); qAlpha(grey) > 0) {
                    indices.set(x, y, static_cast<std::uint8_t>(grey));
                }
            }
        }
        frame = toImage(indices, table);
    }
    return frames;
}

QByteArray formatByContent(ByteView file) {
    QByteArray data = toQByteArray(file);
    QBuffer buffer(&data);
    buffer.open(QIODevice::ReadOnly);
    // A TGA is marked at its end, and Qt takes its start for an icon's.
    const bool isTga = data.right(18).startsWith("TRUEVISION-XFILE");
    QByteArray format = isTga ? QByteArray("TGA") : QImageReader::imageFormat(&buffer).toUpper();
    if (format.isEmpty()) {
        throw Error(file.empty() ? "the file is empty" : "this is not an image in a known format, such as PNG or GIF");
    }
    // Qt aborts a program without windows that asks for a font.
    if (format.startsWith("SVG") && !qobject_cast<QGuiApplication*>(QCoreApplication::instance()) &&
        (!data.contains("<svg") || data.contains("<text") || data.contains(":text"))) {
        throw Error("only the editor can draw an SVG that has text or is compressed");
    }
    return format;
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

std::vector<QImage> decodeImages(ByteView file) {
    if (hasTag(file, pngSignature)) {
        return {decodePng(file)};
    }
    if (hasTag(file, "BM")) {
        return decodeWithQt(readableBmp(file), "BMP");
    }
    const QByteArray format = formatByContent(file);
    if (format == "JPEG") {
        requireWholeJpeg(file);
    }
    return format == "GIF" ? decodeGif(file) : decodeWithQt(file, format);
}

QImage decodeImage(ByteView file) {
    return decodeImages(file).front();
}

QStringList imageExtensions() {
    return QString::fromLatin1(QImageReader::supportedImageFormats().join(' ')).split(u' ');
}

Bytes encodePng(const QImage& image, PngEffort effort) {
    return encodeImage(image, "png", effort == PngEffort::Fast ? fastPngQuality : defaultQuality);
}

Bytes encodeBmp(const QImage& image) {
    return encodeImage(image, "bmp");
}

} // namespace raptor
