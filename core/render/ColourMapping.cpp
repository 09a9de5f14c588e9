#include "core/render/ColourMapping.h"

#include "core/base/Stop.h"
#include "core/render/PaletteCycle.h"

#include <algorithm>

namespace raptor {
namespace {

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

std::optional<std::uint8_t> indexShownAt(const Picture& picture, int x, int y) {
    const bool isShown = x < picture.width && y < picture.height && picture.opaque[picture.indexOf(x, y)] != 0;
    return isShown ? std::optional(picture.pixels[picture.indexOf(x, y)]) : std::nullopt;
}

} // namespace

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

ColourMapper::ColourMapper(const Palette& palette, const ArtOptions& options)
    : palette_(palette), options_(options), still_(palette, 1, firstCyclingColour - 1), any_(palette, 1, 255) {}

ColourMapper::Index ColourMapper::shownBy(Index index, std::uint32_t argb) const {
    return index && isSameVgaColour(argb, palette_[*index]) ? index : std::nullopt;
}

ColourMapper::Index ColourMapper::animatedColourFor(std::uint32_t argb, Index old) {
    const std::uint32_t wanted = old && isAnimatedColour(*old) ? palette_[any_.nearest(argb)].argb() : argb;
    for (int index = firstCyclingColour; index < countOf(palette_); ++index) {
        if (isAnimatedColour(index) && isSameVgaColour(wanted, palette_[index])) {
            return static_cast<std::uint8_t>(index);
        }
    }
    return std::nullopt;
}

/// Nothing for a pixel that is left to the still colours.
ColourMapper::Index ColourMapper::keptIndex(std::uint32_t argb, Index own, Index old) {
    const Index kept = own ? own : shownBy(old, argb);
    const bool moved = old && isAnimatedColour(*old);
    // Converting to indexed colours turns an animated colour into its still twin; that alone makes an index doubtful.
    if (kept && (isAnimatedColour(*kept) || (own ? !moved || !shownBy(old, argb) : !options_.animatedColours))) {
        return kept;
    }
    const Index animated = animatedColourFor(argb, old);
    if (animated && options_.animatedColours) {
        return animated;
    }
    report_.stilled += animated ? 1 : 0;
    report_.paintedOver += moved && !animated ? 1 : 0;
    return kept;
}

Picture ColourMapper::map(const ArtPixels& art, const Picture& replaced) {
    Picture picture = Picture::blank(options_.kind, art.width, art.height);
    const bool dithers = options_.dither && art.indices.empty();
    Ditherer ditherer(art.width);
    for (int y = 0; y < art.height; ++y) {
        throwIfStopped();
        for (int x = 0; x < art.width; ++x) {
            const std::size_t pixel = picture.indexOf(x, y);
            const std::uint32_t argb = art.colours[pixel];
            if (options_.isClear(argb)) {
                continue;
            }
            const Index own = art.indices.empty() ? std::nullopt : shownBy(art.indices[pixel], argb);
            const Index kept = keptIndex(argb, own, indexShownAt(replaced, x, y));
            const std::uint32_t wanted = dithers ? ditherer.adjusted(x, argb) : argb;
            const std::uint8_t index = kept ? *kept : still_.nearest(wanted);
            picture.set(x, y, index);
            report_.matched += shownBy(index, argb) ? 0 : 1;
            if (dithers && !kept) {
                ditherer.spread(x, wanted, palette_[index].argb());
            }
        }
        ditherer.nextRow();
    }
    return picture;
}

bool ColourMapper::looksLike(const ArtPixels& art, const Picture& picture) const {
    bool isAlike = art.width == picture.width && art.height == picture.height;
    for (std::size_t pixel = 0; isAlike && pixel < art.colours.size(); ++pixel) {
        const std::uint32_t argb = art.colours[pixel];
        isAlike = picture.opaque[pixel] == 0 ? options_.isClear(argb)
                                             : !options_.isClear(argb) && shownBy(picture.pixels[pixel], argb);
    }
    return isAlike;
}

} // namespace raptor
