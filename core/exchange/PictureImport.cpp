#include "core/exchange/PictureImport.h"

#include "core/base/Error.h"
#include "core/files/Images.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr QSize gameScreen(320, 200);

/// Nothing for a damaged picture, which an import may well be meant to mend.
std::optional<Picture> currentPicture(const Item& item) {
    try {
        return decodePicture(item.bytes());
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool hasClearPixels(const Picture& picture) {
    return std::ranges::find(picture.opaque, 0) != picture.opaque.end();
}

/// How many opaque pixels did not find their colour, to the 6 bits that the game has.
int countRecoloured(const QImage& image, const Picture& picture, const Palette& palette) {
    const QImage argb = image.convertToFormat(QImage::Format_ARGB32);
    int count = 0;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const std::size_t pixel = picture.indexOf(x, y);
            if (picture.opaque[pixel] != 0 && !isSameVgaColour(argb.pixel(x, y), palette[picture.pixels[pixel]])) {
                ++count;
            }
        }
    }
    return count;
}

void noteDifferences(const Picture& before, const Picture& after, Notes& notes) {
    if (before.width != after.width || before.height != after.height) {
        notes.push_back(fmt::format("the picture was {}x{} and is now {}x{}", before.width, before.height, after.width,
                                    after.height));
    }
    if (hasClearPixels(before) && !hasClearPixels(after)) {
        notes.emplace_back(
            "the image has no transparent pixels; if it has a background, name that colour as transparent");
    }
}

} // namespace

void requirePictureFits(ItemKind kind, PictureKind format, int width, int height) {
    if (kind == ItemKind::Tile && (width != tileSize || height != tileSize)) {
        throw Error(fmt::format("a tile is {0}x{0} pixels, but this image is {1}x{2}", tileSize, width, height));
    }
    if (kind == ItemKind::Tile && format != PictureKind::Block) {
        throw Error("this is a sprite, but a tile must be a block");
    }
    if (width > gameScreen.width() || height > gameScreen.height()) {
        throw Error(fmt::format("the image is {}x{} pixels, larger than the game's screen of {}x{}", width, height,
                                gameScreen.width(), gameScreen.height()));
    }
}

Bytes importPicture(const Project& project, const ExchangeTarget& target, ByteView file, const ImportOptions& options,
                    Notes& notes) {
    const QImage image = decodeImage(file);
    const std::optional<Picture> current = currentPicture(*target.item);
    const PictureKind format = target.kind == ItemKind::Tile ? PictureKind::Block
                               : current                     ? current->kind
                                                             : PictureKind::Sprite;
    if (!current || image.size() != QSize(current->width, current->height)) {
        requirePictureFits(target.kind, format, image.width(), image.height());
    }
    const Palette palette = paletteOf(project, target.id);
    // As a sprite at first, to learn which pixels are clear.
    Picture picture = toPicture(image, palette, {.keyColour = options.keyColour, .dither = options.dither});
    if (const int count = countRecoloured(image, picture, palette); count > 0) {
        notes.push_back(fmt::format("pixels that took the nearest colour of the game's palette: {}", count));
    }
    if (format == PictureKind::Block) {
        if (hasClearPixels(picture)) {
            notes.emplace_back("this picture cannot be transparent, so its transparent pixels became colour 0");
        }
        picture.kind = format;
        std::ranges::fill(picture.opaque, 1);
    }
    if (picture == current) {
        return {target.item->bytes().begin(), target.item->bytes().end()};
    }
    if (current) {
        noteDifferences(*current, picture, notes);
    }
    return encodePicture(picture);
}

} // namespace raptor
