#pragma once

#include "core/format/Palette.h"

namespace raptor {

/// Finds the palette's colour that looks most like a given one, by the CIEDE2000 difference. Like the game's screen,
/// it sees the top 6 bits of each channel. On a tie the lowest index wins.
class ColourMatcher {
public:
    /// It chooses from `first` to `last`, both included and above 0.
    ColourMatcher(const Palette& palette, int first, int last);

    std::uint8_t nearest(std::uint32_t rgb);

    /// CIELAB.
    struct Look {
        double lightness = 0;
        double a = 0;
        double b = 0;
        double chroma = 0;
    };

private:
    std::uint8_t search(const Look& wanted);

    int first_;
    std::vector<Look> looks_;
    /// By 18-bit colour; 0 until it is asked for.
    Bytes answers_;
    int previous_ = 0;
};

} // namespace raptor
