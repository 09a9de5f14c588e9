#pragma once

#include <cstdint>

namespace raptor {

/// The game's random numbers.
class Generator {
public:
    explicit Generator(std::uint32_t seed = 0) : state_(seed) {}

    /// `count` must not be 0.
    int below(int count) {
        state_ = state_ * 1103515245U + 12345U;
        ++draws_;
        return static_cast<int>(state_ >> 16 & 0x7FFF) % count;
    }
    std::uint32_t draws() const { return draws_; }

    bool operator==(const Generator&) const = default;

private:
    std::uint32_t state_;
    std::uint32_t draws_ = 0;
};

} // namespace raptor
