#include "core/terrain/learn/Look.h"

#include <algorithm>

namespace raptor::terrain {
namespace {

constexpr int stretchLength = tileSize / EdgeProfile::stretches;
constexpr int edgeDepth = 2;

struct Patch {
    int x, y, width, height;
};

std::array<int, 3> meanColour(const Picture& picture, const Palette& palette, Patch patch) {
    std::array<int, 3> sum{};
    for (int y = patch.y; y < patch.y + patch.height; ++y) {
        for (int x = patch.x; x < patch.x + patch.width; ++x) {
            const Colour colour = palette[picture.pixels[picture.indexOf(x, y)]];
            sum[0] += colour.red & 63;
            sum[1] += colour.green & 63;
            sum[2] += colour.blue & 63;
        }
    }
    for (int& channel : sum) {
        channel = channel * 4 / (patch.width * patch.height);
    }
    return sum;
}

Tint tintOf(std::array<int, 3> colour) {
    const auto [red, green, blue] = colour;
    const int brightness = (red + 2 * green + blue) / 4;
    const auto byte = [](int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); };
    return {byte(brightness), byte(128 + red - green), byte(128 + blue - brightness)};
}

EdgeProfile profileAt(const Picture& picture, const Palette& palette, Side side, int inset) {
    const int across = side == Left || side == Top ? inset : tileSize - edgeDepth - inset;
    EdgeProfile profile;
    for (int stretch = 0; stretch < EdgeProfile::stretches; ++stretch) {
        const int along = stretch * stretchLength;
        const Patch patch = side == Left || side == Right ? Patch{across, along, edgeDepth, stretchLength}
                                                          : Patch{along, across, stretchLength, edgeDepth};
        std::ranges::copy(tintOf(meanColour(picture, palette, patch)), &profile.values[std::size_t{3} * stretch]);
    }
    return profile;
}

} // namespace

Tint Thumbnail::at(int x, int y) const {
    const int first = 3 * (y * side + x);
    return {values[first], values[first + 1], values[first + 2]};
}

void Thumbnail::set(int x, int y, Tint tint) {
    std::ranges::copy(tint, &values[std::size_t{3} * (y * side + x)]);
}

Tint Thumbnail::mean() const {
    std::array<int, 3> sum{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        sum[i % 3] += values[i];
    }
    const auto channel = [&](int index) { return static_cast<std::uint8_t>(sum[index] / (side * side)); };
    return {channel(0), channel(1), channel(2)};
}

Thumbnail Thumbnail::mirrored(bool leftToRight, bool topToBottom) const {
    Thumbnail result;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            result.set(x, y, at(leftToRight ? side - 1 - x : x, topToBottom ? side - 1 - y : y));
        }
    }
    return result;
}

Thumbnail Thumbnail::filled(Tint tint) {
    Thumbnail result;
    for (std::size_t i = 0; i < result.values.size(); ++i) {
        result.values[i] = tint[i % 3];
    }
    return result;
}

Look lookOf(const Picture& picture, const Palette& palette) {
    constexpr int block = tileSize / Thumbnail::side;
    Look look;
    look.colour = meanColour(picture, palette, {0, 0, tileSize, tileSize});
    for (int y = 0; y < Thumbnail::side; ++y) {
        for (int x = 0; x < Thumbnail::side; ++x) {
            look.thumbnail.set(x, y, tintOf(meanColour(picture, palette, {x * block, y * block, block, block})));
        }
    }
    constexpr int dot = tileSize / detailSide;
    for (int i = 0; i < detailSize; ++i) {
        look.detail[i] = tintOf(meanColour(picture, palette, {i % detailSide * dot, i / detailSide * dot, dot, dot}));
    }
    for (const Side side : allSides) {
        look.edges[side] = profileAt(picture, palette, side, 0);
        look.edges[side].roughness = colourStep(look.edges[side], profileAt(picture, palette, side, edgeDepth));
    }
    return look;
}

} // namespace raptor::terrain
