#pragma once

#include "core/base/Screen.h"

#include <cstdlib>

namespace raptor {

/// The game's way from one point toward another, a pixel a step along the longer axis.
class Line {
public:
    Line() = default;
    Line(Pixel from, Pixel to) : from_(from), to_(to) {}

    Pixel to() const { return to_; }
    int length() const { return std::max(std::abs(to_.x - from_.x), std::abs(to_.y - from_.y)); }

    /// Step 0 is the start, and steps carry on past the end.
    Pixel point(std::int64_t step) const {
        const std::int64_t k = std::min<std::int64_t>(step, farthestStep);
        const std::int64_t across = std::abs(to_.x - from_.x);
        const std::int64_t down = std::abs(to_.y - from_.y);
        std::int64_t x = k;
        std::int64_t y = k;
        if (across < down) {
            x = across == 0 ? 0 : std::min(k, (k * across + across / 2 + down - 1) / down);
        } else if (across > down || down == 0) {
            y = down == 0 ? 0 : (k * down - down / 2 + across - 1) / across;
        }
        return {toCoordinate(to_.x < from_.x ? from_.x - x : from_.x + x),
                toCoordinate(to_.y < from_.y ? from_.y - y : from_.y + y)};
    }

    bool operator==(const Line&) const = default;

private:
    /// Past every coordinate, and small enough to multiply by one.
    static constexpr std::int64_t farthestStep = std::int64_t{1} << 31;

    Pixel from_;
    Pixel to_;
};

} // namespace raptor
