#pragma once

#include "core/format/Palette.h"
#include "core/format/Picture.h"
#include "core/terrain/learn/Side.h"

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

/// The tints along one side of a tile, in eight stretches.
struct EdgeProfile {
    std::array<std::int16_t, 24> values{};
    /// How much they differ from those just inside, which is how much of a step the texture hides.
    float roughness = 0;
};

/// The step in colour where two edges meet, measured in their own roughness: below 1 it cannot be seen.
float gap(const EdgeProfile& a, const EdgeProfile& b);

struct Look {
    Thumbnail thumbnail;
    std::array<EdgeProfile, 4> edges;
    /// The mean red, green and blue, 0..255.
    std::array<int, 3> colour{};
};

/// `picture` is 32×32.
Look lookOf(const Picture& picture, const Palette& palette);

} // namespace raptor::terrain
