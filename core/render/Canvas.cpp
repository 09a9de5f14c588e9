#include "core/render/Canvas.h"

#include "core/base/Error.h"

namespace raptor {

std::vector<SpriteRun> spriteRunsOf(const Item* sprite) {
    try {
        return sprite && !sprite->isEmpty() ? readSpriteRuns(sprite->bytes()) : std::vector<SpriteRun>();
    } catch (const Error&) {
        // The checker reports it.
        return {};
    }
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
