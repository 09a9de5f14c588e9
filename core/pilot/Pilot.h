#pragma once

#include "core/pilot/Steering.h"

#include <limits>

namespace raptor {

/// A model of a player. It sees only the screen and has only the game's keys. It is a value, and the same skill and
/// seed fly the same way on every machine. docs/dev/pilots.md has the method.
class Pilot {
public:
    Pilot(Skill skill, int seed);

    /// The keys for a played flight's next frame. Call it once for each frame.
    Input keysFor(const Flight& flight);
    /// Makes a copy of a pilot go its own way from here on.
    void reseed(int seed);
    /// From now on it selects no other weapon, and drops no megabomb.
    void keepToItsWeapons() { nextWeaponChoice_ = std::numeric_limits<int>::max(); }

private:
    /// What it has decided to do from a frame on.
    struct Intent {
        int firstFrame = 0;
        Move move;
        std::optional<Gear> select;
        bool megabomb = false;
    };

    void decide(const Flight& flight);
    std::optional<Gear> betterSpecial(const Hold& hold) const;
    bool wantsMegabomb() const;
    Input keysAt(int frame) const;

    Reflexes reflexes_;
    Generator chance_;
    Lookout lookout_;
    /// Oldest first. Each replaces the one before, once the pilot's delay is over.
    std::vector<Intent> intents_{Intent{}};
    int nextDecision_ = 0;
    /// It changes weapon, or drops a megabomb, no sooner than this.
    int nextWeaponChoice_ = 0;
};

} // namespace raptor
