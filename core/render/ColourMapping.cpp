#include "core/render/ColourMapping.h"

#include <algorithm>
#include <limits>

namespace raptor {
namespace {

constexpr std::uint32_t rgbMask = 0xFFFFFF;
constexpr int cacheBits = 14;

using Channels = std::array<int, 3>;

Channels channelsOf(std::uint32_t rgb) {
    return {static_cast<int>(rgb >> 16 & 255), static_cast<int>(rgb >> 8 & 255), static_cast<int>(rgb & 255)};
}

/// Floyd-Steinberg: hands each pixel's error to its right and lower neighbours, in sixteenths.
class Ditherer {
public:
    explicit Ditherer(int width) : row_(width + 2), below_(width + 2) {}

    std::uint32_t adjusted(int x, std::uint32_t rgb) const {
        const Channels channels = channelsOf(rgb);
        std::uint32_t result = 0;
        for (int channel = 0; channel < 3; ++channel) {
            result = result << 8 | std::clamp(channels[channel] + row_[x + 1][channel] / 16, 0, 255);
        }
        return result;
    }

    void spread(int x, std::uint32_t wanted, std::uint32_t got) {
        for (int channel = 0; channel < 3; ++channel) {
            const int error = channelsOf(wanted)[channel] - channelsOf(got)[channel];
            row_[x + 2][channel] += error * 7;
            below_[x][channel] += error * 3;
            below_[x + 1][channel] += error * 5;
            below_[x + 2][channel] += error;
        }
    }

    void nextRow() {
        row_.swap(below_);
        std::ranges::fill(below_, Channels{});
    }

private:
    std::vector<Channels> row_;
    std::vector<Channels> below_;
};

} // namespace

ColourMatcher::ColourMatcher(const Palette& palette) : recent_(std::size_t{1} << cacheBits) {
    std::ranges::transform(std::span(palette).first(colours_.size()), colours_.begin(), &Colour::argb);
}

std::uint8_t ColourMatcher::nearest(std::uint32_t rgb) {
    rgb &= rgbMask;
    Match& match = recent_[rgb * 0x9E3779B1U >> (32 - cacheBits)];
    if (match.index == 0 || match.rgb != rgb) {
        match = {rgb, search(rgb)};
    }
    return match.index;
}

std::uint8_t ColourMatcher::search(std::uint32_t rgb) const {
    const auto [red, green, blue] = channelsOf(rgb);
    // The index sits below the distance, so that one minimum finds both.
    int best = std::numeric_limits<int>::max();
    for (int index = 1; index < firstCyclingColour; ++index) {
        const auto [r, g, b] = channelsOf(colours_[index]);
        const int distance = (r - red) * (r - red) + (g - green) * (g - green) + (b - blue) * (b - blue);
        best = std::min(best, distance << 8 | index);
    }
    return static_cast<std::uint8_t>(best);
}

Picture mapTrueColour(std::span<const std::uint32_t> pixels, int width, int height, const Palette& palette,
                      const ArtOptions& options) {
    Picture picture = Picture::blank(options.kind, width, height);
    ColourMatcher matcher(palette);
    Ditherer ditherer(width);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const std::uint32_t argb = pixels[picture.indexOf(x, y)];
            if (options.isClear(argb)) {
                continue;
            }
            const std::uint32_t wanted = options.dither ? ditherer.adjusted(x, argb) : argb;
            const std::uint8_t index = matcher.nearest(wanted);
            picture.set(x, y, index);
            if (options.dither) {
                ditherer.spread(x, wanted, palette[index].argb());
            }
        }
        ditherer.nextRow();
    }
    return picture;
}

bool carriesPalette(std::span<const std::uint32_t> table, const Palette& palette) {
    // Black and greys sit at the same index in many palettes, so a few of them prove nothing.
    constexpr int leastEvidence = 4;
    const int size = std::min(countOf(table), countOf(palette));
    int same = 0;
    for (int index = 0; index < size; ++index) {
        same += isSameVgaColour(table[index], palette[index]) ? 1 : 0;
    }
    return same >= leastEvidence && same * 4 >= size * 3;
}

Picture mapIndexed(ByteView indices, int width, int height, std::span<const std::uint32_t> table,
                   const Palette& palette, const ArtOptions& options) {
    ColourMatcher matcher(palette);
    std::array<std::optional<std::uint8_t>, 256> mapped;
    for (int index = 0; index < countOf(mapped); ++index) {
        const std::uint32_t argb = hasIndex(table, index) ? table[index] : palette[index].argb();
        if (!options.isClear(argb)) {
            mapped[index] =
                isSameVgaColour(argb, palette[index]) ? static_cast<std::uint8_t>(index) : matcher.nearest(argb);
        }
    }
    Picture picture = Picture::blank(options.kind, width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (const std::optional<std::uint8_t> index = mapped[indices[picture.indexOf(x, y)]]) {
                picture.set(x, y, *index);
            }
        }
    }
    return picture;
}

} // namespace raptor
