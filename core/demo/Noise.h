#pragma once

#include <array>
#include <cstdint>

/// Integer stand-ins for randomness and trigonometry, whose library versions differ between platforms.
namespace raptor::demo {

/// A well-mixed number in 0..range-1 that depends only on the arguments.
constexpr int dice(int range, int a, int b = 0, int c = 0) {
    std::uint32_t mixed = static_cast<std::uint32_t>(a) * 0x9E3779B1U + static_cast<std::uint32_t>(b) * 0x85EBCA77U +
                          static_cast<std::uint32_t>(c) * 0xC2B2AE3DU + 0x27D4EB2FU;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
    mixed = (mixed ^ mixed >> 13) * 0x297A2D39U;
    return static_cast<int>((mixed ^ mixed >> 16) % static_cast<std::uint32_t>(range));
}

/// -256..256 for an angle in 256ths of a turn, by Bhaskara's approximation.
constexpr int sine(int angle) {
    const int arch = (angle & 127) * (128 - (angle & 127));
    const int height = 4096 * arch / (81920 - 4 * arch);
    return (angle & 128) != 0 ? -height : height;
}

constexpr int cosine(int angle) {
    return sine(angle + 64);
}

/// An S-curve from 0 to 256, as `position` goes from 0 to `length`.
constexpr int ease(int position, int length) {
    return 256 * position * position * (3 * length - 2 * position) / (length * length * length);
}

/// Smooth noise in -128..127 that repeats every 32 pixels, so that it runs on from tile to tile.
class Noise {
public:
    /// The size of its blotches, in pixels. Both must divide 32.
    Noise(int width, int height, int seed);

    int operator()(int x, int y) const { return values_[(y & 31) * 32 + (x & 31)]; }

private:
    std::array<int, 1024> values_{};
};

} // namespace raptor::demo
