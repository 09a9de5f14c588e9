#pragma once

#include "core/pilot/Rating.h"

namespace raptor {

/// Why some flights did not complete: those of a Rating, or the attempts of a WinSearch.
struct Setbacks {
    struct Death {
        int row = 0;
        /// Of the damage in the last ten rows before it.
        std::vector<Culprit> culprits;
    };

    explicit Setbacks(std::span<const Sortie> flights);

    /// The first that would have ended the game. At frame 0, the level does not load.
    std::optional<Fault> fault;
    /// The furthest first.
    std::vector<Death> deaths;
    /// The numbers of the actors that outlasted a flight, the most often first.
    std::vector<int> survivors;
    /// SpawnStall or NeverEnds, if a flight ran out of enemies without winning.
    std::optional<Outcome> deadEnd;
    bool hasNoEnemies = false;

    /// "died on rows 12 to 40, mostly to actors 7 and 31; actor 88 stayed alive". Empty if all flights completed.
    std::string describe() const;
};

} // namespace raptor
