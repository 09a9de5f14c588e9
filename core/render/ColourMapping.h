#pragma once

#include "core/format/Palette.h"
#include "core/format/Picture.h"

namespace raptor {

/// How art becomes a picture.
struct ArtOptions {
    /// A block has no clear pixels: they become index 0.
    PictureKind kind = PictureKind::Sprite;
    /// Pixels with an alpha below 128 are clear.
    bool useAlpha = true;
    /// 0xRRGGBB; pixels of exactly this colour are clear. An alpha byte is disregarded.
    std::optional<std::uint32_t> keyColour;
    /// Floyd-Steinberg, for true-colour art.
    bool dither = false;

    bool isClear(std::uint32_t argb) const {
        return (useAlpha && argb >> 24 < 128) || (keyColour && ((argb ^ *keyColour) & 0xFFFFFF) == 0);
    }
    bool operator==(const ArtOptions&) const = default;
};

/// Paint programs widen 6 bits in different ways, so only those 6 are compared.
constexpr bool isSameVgaColour(std::uint32_t argb, Colour colour) {
    return ((argb ^ colour.argb()) & 0xFCFCFC) == 0;
}

/// Finds the nearest of the colours 1..239, which never cycle and never mean "clear".
class ColourMatcher {
public:
    explicit ColourMatcher(const Palette& palette);

    /// The lowest index on a tie.
    std::uint8_t nearest(std::uint32_t rgb);

private:
    struct Match {
        std::uint32_t rgb = 0;
        /// 0 until the slot is used.
        std::uint8_t index = 0;
    };

    std::uint8_t search(std::uint32_t rgb) const;

    std::array<std::uint32_t, firstCyclingColour> colours_{};
    std::vector<Match> recent_;
};

/// Maps `width` × `height` pixels of 0xAARRGGBB to the still colours.
Picture mapTrueColour(std::span<const std::uint32_t> pixels, int width, int height, const Palette& palette,
                      const ArtOptions& options);

/// Whether an image's colour table is `palette`, allowing for another way to widen 6 bits and a few edited entries.
bool carriesPalette(std::span<const std::uint32_t> table, const Palette& palette);

/// For art that carries the palette: indices are kept, and only an edited table entry is mapped to a still colour.
Picture mapIndexed(ByteView indices, int width, int height, std::span<const std::uint32_t> table,
                   const Palette& palette, const ArtOptions& options);

} // namespace raptor
