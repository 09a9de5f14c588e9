#pragma once

#include "core/base/Bytes.h"

#include <optional>

namespace raptor {

enum class PictureKind : std::uint8_t { Sprite = 0, Block = 1 };

struct PictureHeader {
    static constexpr std::size_t size = 20;

    std::int32_t format = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;
};

/// A stretch of opaque pixels in one row of a sprite.
struct SpriteRun {
    int x = 0;
    int y = 0;
    ByteView pixels;
};

struct Picture {
    PictureKind kind = PictureKind::Sprite;
    int width = 0;
    int height = 0;
    /// Palette indices, row by row; 0 where a pixel is clear.
    Bytes pixels;
    /// 1 or 0 for each pixel. A block is opaque all over.
    Bytes opaque;

    /// A clear sprite or a black block.
    static Picture blank(PictureKind kind, int width, int height);

    std::size_t indexOf(int x, int y) const { return static_cast<std::size_t>(y) * width + x; }
    void set(int x, int y, std::uint8_t colour) {
        pixels[indexOf(x, y)] = colour;
        opaque[indexOf(x, y)] = 1;
    }

    bool operator==(const Picture&) const = default;
};

/// The header as the game reads it, unchecked. Nothing if the data is too short for one.
std::optional<PictureHeader> peekPictureHeader(ByteView data);

/// The runs of a sprite, whatever its format word says. They point into `data`, and may lie outside the picture.
std::vector<SpriteRun> readSpriteRuns(ByteView data);

Picture decodePicture(ByteView data);
Bytes encodePicture(const Picture& picture);

} // namespace raptor
