#pragma once

#include "core/format/Palette.h"
#include "core/format/Picture.h"
#include "core/terrain/learn/Side.h"

#include <cmath>
#include <cstdlib>

namespace raptor::terrain {

/// Brightness, red against green, and blue against the rest. Texture mostly varies the first; materials differ in all.
using Tint = std::array<std::uint8_t, 3>;

/// A tile at 4×4 pixels.
struct Thumbnail {
    static constexpr int side = 4;

    std::array<std::uint8_t, std::size_t{3} * side * side> values{};

    Tint at(int x, int y) const;
    void set(int x, int y, Tint tint);
    Tint mean() const;
    Thumbnail mirrored(bool leftToRight, bool topToBottom) const;
    static Thumbnail filled(Tint tint);
};

/// The sum of the differences of all values.
inline int distance(const Thumbnail& a, const Thumbnail& b) {
    int sum = 0;
    for (std::size_t i = 0; i < a.values.size(); ++i) {
        sum += std::abs(a.values[i] - b.values[i]);
    }
    return sum;
}

inline int distance(Tint a, Tint b) {
    return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]);
}

/// The tints along one side of a tile.
struct EdgeProfile {
    static constexpr int stretches = 8;

    std::array<std::int16_t, std::size_t{3} * stretches> values{};
    /// How much they differ from those just inside, which is how much of a step the texture hides.
    float roughness = 0;
};

/// Of squares, so that a pipe which is cut off counts for more than a faint difference all along.
inline float colourStep(const EdgeProfile& a, const EdgeProfile& b) {
    int sum = 0;
    for (std::size_t i = 0; i < a.values.size(); ++i) {
        const auto difference = static_cast<std::int16_t>(a.values[i] - b.values[i]);
        sum += difference * difference;
    }
    return std::sqrt(static_cast<float>(sum) / EdgeProfile::stretches);
}

/// The step in colour where two edges meet, measured in their own roughness: below 1 it cannot be seen.
inline float gap(const EdgeProfile& a, const EdgeProfile& b) {
    constexpr float faintStep = 6;
    return colourStep(a, b) / (faintStep + (a.roughness + b.roughness) / 2);
}

inline constexpr int detailSide = 8;
inline constexpr int detailSize = detailSide * detailSide;

struct Look {
    Thumbnail thumbnail;
    /// Row by row, and fine enough to show a bush or a fence.
    std::array<Tint, detailSize> detail{};
    std::array<EdgeProfile, 4> edges;
    /// The mean red, green and blue, 0..255.
    std::array<int, 3> colour{};
};

/// `picture` is 32×32.
Look lookOf(const Picture& picture, const Palette& palette);

} // namespace raptor::terrain
