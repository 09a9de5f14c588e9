#include "core/render/Canvas.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"

#include <limits>

namespace raptor {

ShadeTable shadeTable(const Palette& palette, int change, int candidates) {
    // Side by side and without a branch, so that the compiler compares many colours at once.
    std::array<std::array<std::int16_t, 256>, 4> columns{};
    auto& [reds, greens, blues, ranks] = columns;
    for (int index = 0; index < countOf(palette); ++index) {
        const Colour colour = palette[std::min(index, candidates - 1)];
        reds[index] = colour.red;
        greens[index] = colour.green;
        blues[index] = colour.blue;
        // Of two that are as near, the game takes the later one.
        ranks[index] = static_cast<std::int16_t>(255 - std::min(index, candidates - 1));
    }
    const auto shade = [change](int value) { return std::clamp(value + change, 0, 63); };
    ShadeTable table{};
    for (int index = 0; index < countOf(table); ++index) {
        const int red = shade(palette[index].red);
        const int green = shade(palette[index].green);
        const int blue = shade(palette[index].blue);
        int best = std::numeric_limits<int>::max();
        for (std::size_t other = 0; other < ranks.size(); ++other) {
            const int distance =
                std::abs(red - reds[other]) + std::abs(green - greens[other]) + std::abs(blue - blues[other]);
            best = std::min(best, distance << 8 | ranks[other]);
        }
        table[index] = static_cast<std::uint8_t>(255 - (best & 255));
    }
    return table;
}

std::vector<SpriteRun> spriteRunsOf(const Item* sprite) {
    try {
        return sprite && !sprite->isEmpty() ? readSpriteRuns(sprite->bytes()) : std::vector<SpriteRun>();
    } catch (const Error&) {
        // The checker reports it.
        return {};
    }
}

ByteView blockPixelsOf(const Item& block) {
    const auto [format, width, height] = peekPictureHeader(block.bytes()).value_or(PictureHeader());
    const bool isWhole = format == static_cast<int>(PictureKind::Block) && std::min(width, height) > 0 &&
                         std::max(width, height) <= limits::imageSide &&
                         block.bytes().size() >= PictureHeader::size + static_cast<std::size_t>(width) * height;
    return isWhole ? block.bytes().subspan(PictureHeader::size, static_cast<std::size_t>(width) * height) : ByteView();
}

void Canvas::drawTile(const Item* tile, Pixel at) {
    constexpr std::size_t side = tileSize;
    if (!tile || tile->bytes().size() < PictureHeader::size + side * side) {
        return;
    }
    for (int y = 0; y < tileSize; ++y) {
        drawRow({at.x, at.y + y}, tile->bytes().subspan(PictureHeader::size + y * side, side));
    }
}

void Canvas::drawSprite(std::span<const SpriteRun> runs, Pixel at) {
    for (const SpriteRun& run : runs) {
        drawRow(at + Pixel{run.x, run.y}, run.pixels);
    }
}

void Canvas::drawPicture(const Item& picture, Pixel at) {
    const PictureHeader header = peekPictureHeader(picture.bytes()).value_or(PictureHeader());
    if (header.format == static_cast<int>(PictureKind::Sprite)) {
        drawSprite(spriteRunsOf(&picture), at);
    } else if (const ByteView pixels = blockPixelsOf(picture); !pixels.empty()) {
        for (int y = 0; y < header.height; ++y) {
            drawRow({at.x, at.y + y}, pixels.subspan(static_cast<std::size_t>(y) * header.width, header.width));
        }
    }
}

void Canvas::drawGlyph(const Glyph& glyph, Pixel at, std::uint8_t ink) {
    const PixelBox whole{0, 0, picture_.width, picture_.height};
    for (int index = 0; index < countOf(glyph.shades); ++index) {
        const Pixel pixel = at + Pixel{index % glyph.width, index / glyph.width};
        if (glyph.shades[index] != 0 && whole.contains(pixel)) {
            picture_.set(pixel.x, pixel.y, static_cast<std::uint8_t>(ink + glyph.shades[index] - 1));
        }
    }
}

void Canvas::shadeRow(Pixel start, int length, const ShadeTable& shade) {
    for (std::uint8_t& pixel : clippedRow(start, length)) {
        pixel = shade[pixel];
    }
}

void Canvas::shadeSprite(std::span<const SpriteRun> runs, Pixel at, const ShadeTable& shade) {
    for (const SpriteRun& run : runs) {
        shadeRow(at + Pixel{run.x, run.y}, countOf(run.pixels), shade);
    }
}

void Canvas::fill(PixelBox box, std::uint8_t colour) {
    for (int y = box.y; y < box.y + box.height; ++y) {
        std::ranges::fill(clippedRow({box.x, y}, box.width), colour);
    }
}

void Canvas::rollRight(int distance) {
    for (int y = 0; distance != 0 && y < picture_.height; ++y) {
        const std::span<std::uint8_t> row = clippedRow({0, y}, picture_.width);
        std::ranges::rotate(row, (distance < 0 ? row.begin() : row.end()) - distance);
    }
}

std::span<std::uint8_t> Canvas::clippedRow(Pixel start, int length) {
    const int left = std::max(start.x, 0);
    const int right = std::min(start.x + length, picture_.width);
    if (start.y < 0 || start.y >= picture_.height || left >= right) {
        return {};
    }
    return std::span(picture_.pixels).subspan(picture_.indexOf(left, start.y), right - left);
}

void Canvas::drawRow(Pixel start, ByteView pixels) {
    if (const std::span<std::uint8_t> row = clippedRow(start, countOf(pixels)); !row.empty()) {
        std::copy_n(pixels.data() + std::max(-start.x, 0), row.size(), row.data());
    }
}

} // namespace raptor
