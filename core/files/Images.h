#pragma once

#include "core/render/ColourMapping.h"

#include <QImage>

namespace raptor {

/// An indexed image with the whole palette. A sprite's clear pixels take an index that it does not use, 0 if possible,
/// whose alpha is 0. Only a sprite that uses all 256 gives a true-colour image.
QImage toImage(const Picture& picture, const Palette& palette);

/// An indexed image that carries `palette` keeps its indices. Any other is mapped to the still colours.
Picture toPicture(const QImage& image, const Palette& palette, const ArtOptions& options = {});
/// Whether toPicture() will keep the indices, so that dithering has no effect.
bool keepsIndices(const QImage& image, const Palette& palette);

void requireImageWithinLimit(std::int64_t width, std::int64_t height);

/// Reads a PNG or BMP, whichever the content is. Throws if it is neither, damaged, or past the size limit.
QImage decodeImage(ByteView file);

enum class PngEffort : std::uint8_t { Small, Fast };
Bytes encodePng(const QImage& image, PngEffort effort = PngEffort::Small);
/// BMP has no transparency.
Bytes encodeBmp(const QImage& image);

} // namespace raptor
