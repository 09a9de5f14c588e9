#include "core/files/Images.h"

#include <algorithm>

namespace raptor {
namespace {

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

QImage toTrueColourImage(const Picture& picture, const QList<QRgb>& table) {
    QImage image(picture.width, picture.height, QImage::Format_ARGB32);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const std::size_t pixel = picture.indexOf(x, y);
            image.setPixel(x, y, picture.opaque[pixel] != 0 ? table[picture.pixels[pixel]] : 0);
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

ArtPixels artPixelsOf(const QImage& image, const Palette& palette) {
    requireImageWithinLimit(image.width(), image.height());
    ArtPixels art{image.width(), image.height(), {}, {}};
    if (!keepsIndices(image, palette)) {
        art.colours = pixelsOf<std::uint32_t>(image.convertToFormat(QImage::Format_ARGB32));
        return art;
    }
    art.indices = pixelsOf<std::uint8_t>(image);
    const QList<QRgb> table = image.colorTable();
    for (const std::uint8_t index : art.indices) {
        art.colours.push_back(table.value(index, palette[index].argb()));
    }
    return art;
}

} // namespace

QImage toImage(const Picture& picture, const Palette& palette) {
    QList<QRgb> table(countOf(palette));
    std::ranges::transform(palette, table.begin(), &Colour::argb);
    return toImage(picture, table);
}

QImage toImage(const Picture& picture, QList<QRgb> table) {
    const bool needsClear = picture.kind == PictureKind::Sprite;
    const std::optional<std::uint8_t> clear = needsClear ? unusedIndex(picture) : std::nullopt;
    if (!clear && std::ranges::find(picture.opaque, 0) != picture.opaque.end()) {
        return toTrueColourImage(picture, table);
    }
    if (clear) {
        table[*clear] &= RGB_MASK;
    }
    QImage image(picture.width, picture.height, QImage::Format_Indexed8);
    image.setColorTable(table);
    for (int y = 0; y < image.height(); ++y) {
        uchar* row = image.scanLine(y);
        std::copy_n(picture.pixels.data() + picture.indexOf(0, y), picture.width, row);
        for (int x = 0; clear && x < picture.width; ++x) {
            if (picture.opaque[picture.indexOf(x, y)] == 0) {
                row[x] = *clear;
            }
        }
    }
    return image;
}

bool keepsIndices(const QImage& image, const Palette& palette) {
    const QList<QRgb> table = image.colorTable();
    return image.format() == QImage::Format_Indexed8 && carriesPalette(table, palette);
}

QSize paintedExtent(const QImage& image, const ArtOptions& options) {
    const QImage argb = image.convertToFormat(QImage::Format_ARGB32);
    QSize extent(0, 0);
    for (int y = 0; y < argb.height(); ++y) {
        for (int x = 0; x < argb.width(); ++x) {
            extent = options.isClear(argb.pixel(x, y)) ? extent : extent.expandedTo({x + 1, y + 1});
        }
    }
    return extent;
}

ConvertedArt convertArt(std::span<const QImage> images, const Palette& palette, const ArtOptions& options,
                        std::span<const Picture> replaced) {
    const Picture nothing;
    ColourMapper mapper(palette, options);
    ConvertedArt converted;
    for (int frame = 0; frame < countOf(images); ++frame) {
        const ArtPixels art = artPixelsOf(images[frame], palette);
        const Picture& old = hasIndex(replaced, frame) ? replaced[frame] : nothing;
        // The animated colours are for what was painted, not for the still twins in the rest of a sheet.
        const bool isUntouched =
            options.animatedColours && images.size() > 1 && art.indices.empty() && mapper.looksLike(art, old);
        converted.frames.push_back(isUntouched ? old : mapper.map(art, old));
    }
    converted.colours = mapper.report();
    return converted;
}

Picture toPicture(const QImage& image, const Palette& palette, const ArtOptions& options) {
    return convertArt({&image, 1}, palette, options).frames.front();
}

} // namespace raptor
