#pragma once

#include "core/base/Screen.h"
#include "core/format/Font.h"
#include "core/format/Palette.h"
#include "core/format/Picture.h"
#include "core/project/Item.h"

namespace raptor {

/// For each colour, the index of a lighter or darker one.
using ShadeTable = std::array<std::uint8_t, 256>;

/// Adds `change` to each channel, and chooses among the first `candidates` colours.
ShadeTable shadeTable(const Palette& palette, int change, int candidates);

/// The runs of a sprite; none for a missing or damaged one.
std::vector<SpriteRun> spriteRunsOf(const Item* sprite);
/// A block's rows; none for a sprite or a damaged block.
ByteView blockPixelsOf(const Item& block);

/// A block picture being drawn on. Everything is clipped to it.
class Canvas {
public:
    Canvas(int width, int height) : picture_(Picture::blank(PictureKind::Block, width, height)) {}

    /// Draws nothing for a missing or short tile.
    void drawTile(const Item* tile, Pixel at);
    void drawSprite(std::span<const SpriteRun> runs, Pixel at);
    /// At its own size, a block with its index 0. Draws nothing for a damaged picture.
    void drawPicture(const Item& picture, Pixel at);
    void drawGlyph(const Glyph& glyph, Pixel at, std::uint8_t ink);
    void shadeRow(Pixel start, int length, const ShadeTable& shade);
    void shadeSprite(std::span<const SpriteRun> runs, Pixel at, const ShadeTable& shade);
    void fill(PixelBox box, std::uint8_t colour);
    /// What leaves a row at one end comes back at the other. `distance` may be negative.
    void rollRight(int distance);

    std::span<std::uint8_t> clippedRow(Pixel start, int length);
    Picture take() { return std::move(picture_); }

private:
    void drawRow(Pixel start, ByteView pixels);

    Picture picture_;
};

} // namespace raptor
