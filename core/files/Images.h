#pragma once

#include "core/render/ColourMapping.h"

#include <QImage>
#include <QStringList>

namespace raptor {

/// An indexed image with the whole palette. A sprite's clear pixels take an index that it does not use, 0 if possible,
/// whose alpha is 0. Only a sprite that uses all 256 gives a true-colour image.
QImage toImage(const Picture& picture, const Palette& palette);

/// The same with any colour table of 256 entries.
QImage toImage(const Picture& picture, QList<QRgb> table);

struct ConvertedArt {
    std::vector<Picture> frames;
    ColourReport colours;
};

/// Maps the colours as ColourMapper does. `replaced` are the pictures that the first images take the place of.
ConvertedArt convertArt(std::span<const QImage> images, const Palette& palette, const ArtOptions& options = {},
                        std::span<const Picture> replaced = {});
/// One image that replaces nothing.
Picture toPicture(const QImage& image, const Palette& palette, const ArtOptions& options = {});
/// Whether the image is indexed and carries `palette`, so that it keeps its indices and dithering has no effect.
bool keepsIndices(const QImage& image, const Palette& palette);

/// From the top left corner to the last opaque column and row. Empty if all is clear.
QSize paintedExtent(const QImage& image, const ArtOptions& options);

void requireImageWithinLimit(std::int64_t width, std::int64_t height);

/// Reads any format that Qt does, by the content: one image, or each frame of an animation. Throws if it is no image,
/// damaged, or past the size limit, which holds for all frames together.
std::vector<QImage> decodeImages(ByteView file);
/// The first frame.
QImage decodeImage(ByteView file);
/// Of those formats, in lower case and without the dot.
QStringList imageExtensions();

enum class PngEffort : std::uint8_t { Small, Fast };
Bytes encodePng(const QImage& image, PngEffort effort = PngEffort::Small);
/// BMP has no transparency.
Bytes encodeBmp(const QImage& image);

} // namespace raptor
