#pragma once

#include "core/pilot/Effort.h"
#include "core/pilot/Pilot.h"
#include "core/sim/InputScript.h"

namespace raptor {

/// A flight that is still going by then is unfinished. It is two minutes after the scroll has stopped.
inline constexpr int lastPilotFrame = 7400;

/// All that one actor did to the ship while that was over one map row.
struct Wound {
    int row = 0;
    int actor = 0;
    std::int64_t damage = 0;

    bool operator==(const Wound&) const = default;
};

/// What came of one flight of a pilot.
struct Sortie {
    /// Complete, Died or Failed; or, for a flight that would not end, EnemiesRemain, SpawnStall or NeverEnds.
    Outcome outcome = Outcome::Flying;
    /// What made it fail. If its frame is 0 the level does not load, and nothing was flown.
    std::optional<Fault> fault;
    /// The numbers of the actors that stayed alive, for Outcome::EnemiesRemain.
    std::vector<int> survivors;
    /// Where the ship died, or else where it was at the end.
    int lastRow = mapRows - 1;
    int lastFrame = 0;

    /// By row, then actor.
    std::vector<Wound> wounds;
    std::int64_t damage = 0;
    std::int64_t earnings = 0;
    int enemies = 0;
    int kills = 0;
    /// Those with a boss in view.
    int bossFrames = 0;
};

/// Says when to give up on a flight. One that is to prove a win goes on for as long as it wears its enemies down.
class Patience {
public:
    /// Call it once for each frame.
    bool isUp(const Flight& flight);

private:
    int lastFrame_ = lastPilotFrame;
    std::int64_t strengthLeft_ = 0;
};

/// A flight at frame 0, handed to a pilot. Faults do not stop it, so whoever flies it must look out for them.
Flight startSortie(const Flight& loaded, const Loadout& loadout);
/// The first fault of this frame at which the game would have quit, or null.
const Fault* fatalFault(const Flight& flight);

/// Flies from frame 0 to the end with the keys that `keysFor` gives. An invulnerable flight goes on past a fault, so
/// that all of the level is measured. The result means nothing if the effort was cancelled.
Sortie flySortie(const Flight& loaded, const Loadout& loadout, const std::function<Input(const Flight&)>& keysFor,
                 const Effort& effort = {});
/// If there is a `script`, it becomes that of the flight.
Sortie flySortie(const Flight& loaded, const Loadout& loadout, Pilot pilot, const Effort& effort = {},
                 InputScript* script = nullptr);

} // namespace raptor
