#pragma once

#include "core/base/Screen.h"
#include "core/format/Picture.h"
#include "core/project/Item.h"

namespace raptor {

/// For each colour, the index of a lighter or darker one.
using ShadeTable = std::array<std::uint8_t, 256>;

/// The runs of a sprite; none for a missing or damaged one.
std::vector<SpriteRun> spriteRunsOf(const Item* sprite);

/// A block picture being drawn on. Everything is clipped to it.
class Canvas {
public:
    Canvas(int width, int height) : picture_(Picture::blank(PictureKind::Block, width, height)) {}

    /// Draws nothing for a missing or short tile.
    void drawTile(const Item* tile, Pixel at);
    void drawSprite(std::span<const SpriteRun> runs, Pixel at);
    void shadeRow(Pixel start, int length, const ShadeTable& shade);
    void shadeSprite(std::span<const SpriteRun> runs, Pixel at, const ShadeTable& shade);
    void fill(PixelBox box, std::uint8_t colour);
    /// What leaves a row at one end comes back at the other. `distance` may be negative.
    void rollRight(int distance);

    Picture take() { return std::move(picture_); }

private:
    std::span<std::uint8_t> clippedRow(Pixel start, int length);
    void drawRow(Pixel start, ByteView pixels);

    Picture picture_;
};

} // namespace raptor
