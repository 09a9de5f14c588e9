#pragma once

#include "core/pilot/Rating.h"

namespace raptor {

/// Whether the danger has changed by more than the pilots' noise, and by enough to matter.
bool isRealChange(const Rating& before, const Rating& after);

/// Where a danger stands among those of some other waves, which go by their indices.
struct Standing {
    enum class Kind : std::uint8_t { NothingToCompare, EasierThanAll, AboutAsHard, Between, HarderThanAll };

    Kind kind = Kind::NothingToCompare;
    /// The wave that it is about as hard as, the easiest of all, the hardest of all, or the easier of the two.
    int wave = 0;
    /// Only for Kind::Between.
    int harderWave = 0;

    bool operator==(const Standing&) const = default;
};

Standing standingOf(double danger, std::span<const double> others);

/// False if the level's ratings, landmarks and flights are sure to be the same in both games. It flies nothing. A win
/// also depends on the items of waveLoadout(), which edits to earlier levels can change.
bool mayRateDifferently(const Project& before, const Project& after, std::string_view map, Difficulty difficulty);

} // namespace raptor
