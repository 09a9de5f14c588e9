#pragma once

#include "core/format/Picture.h"
#include "core/render/ColourMatcher.h"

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
    /// The pixels that ColourReport::stilled would count take the animated colours.
    bool animatedColours = false;

    bool isClear(std::uint32_t argb) const {
        return (useAlpha && argb >> 24 < 128) || (keyColour && ((argb ^ *keyColour) & 0xFFFFFF) == 0);
    }
    bool operator==(const ArtOptions&) const = default;
};

/// Paint programs widen 6 bits in different ways, so only those 6 are compared.
constexpr bool isSameVgaColour(std::uint32_t argb, Colour colour) {
    return ((argb ^ colour.argb()) & 0xFCFCFC) == 0;
}

/// Whether an image's colour table is `palette`, allowing for another way to widen 6 bits and a few edited entries.
bool carriesPalette(std::span<const std::uint32_t> table, const Palette& palette);

/// An image, row by row.
struct ArtPixels {
    int width = 0;
    int height = 0;
    /// 0xAARRGGBB
    std::vector<std::uint32_t> colours;
    /// Only for art that carries the palette.
    Bytes indices;
};

/// Counts of opaque pixels.
struct ColourReport {
    /// They did not find their own colour.
    int matched = 0;
    /// They will not move, though they have an animated colour, or look most like one where the old picture moved.
    int stilled = 0;
    /// Others of true-colour art that moved in the old picture.
    int paintedOver = 0;

    bool operator==(const ColourReport&) const = default;
};

/// Turns art into pictures. A pixel keeps the art's own index if it has one, else that of the picture which it replaces
/// if it looks the same there. Any other takes the likest of the colours 1..239, which never move or mean "clear".
class ColourMapper {
public:
    ColourMapper(const Palette& palette, const ArtOptions& options);

    /// `replaced` may be empty, or of another size.
    Picture map(const ArtPixels& art, const Picture& replaced);
    /// Whether the art shows just what the picture does.
    bool looksLike(const ArtPixels& art, const Picture& picture) const;
    /// For all that was mapped so far.
    const ColourReport& report() const { return report_; }

private:
    using Index = std::optional<std::uint8_t>;

    Index shownBy(Index index, std::uint32_t argb) const;
    Index animatedColourFor(std::uint32_t argb, Index old);
    Index keptIndex(std::uint32_t argb, Index own, Index old);

    Palette palette_;
    ArtOptions options_;
    ColourMatcher still_;
    ColourMatcher any_;
    ColourReport report_;
};

} // namespace raptor
