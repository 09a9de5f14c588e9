#pragma once

#include "core/pilot/Sortie.h"

namespace raptor {

/// Whether a level can be won. A win proves that it can; losses prove nothing, so say "no pilot won".
struct WinSearch {
    bool isWon = false;
    /// The win was pieced together from many tries at each few seconds, as with rewinding.
    bool neededRetries = false;
    /// The proof, which plays to Outcome::Complete. Without a win, the attempt that got furthest.
    InputScript script;
    /// The attempts that were lost, for Setbacks. Empty after a win.
    std::vector<Sortie> losses;
};

/// Lets the ace try, mortal, with a loadout that should be waveLoadout(). A win usually takes one flight, and giving
/// up about thirty. `loaded` is at frame 0 and has no what-ifs. Nothing if the effort was cancelled.
std::optional<WinSearch> searchForWin(const Flight& loaded, const Loadout& loadout, const Effort& effort = {});

} // namespace raptor
