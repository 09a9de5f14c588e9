#pragma once

#include "core/project/Project.h"
#include "core/sim/Input.h"

namespace raptor {

inline constexpr int holdPlaces = 20;
inline constexpr int megabombLimit = 5;

/// Whether the second or the third sector is installed, which unlocks five of the weapons.
bool isRegistered(const Project& project);

/// The player's weapons and equipment.
class Hold {
public:
    Hold() = default;
    Hold(const Loadout& loadout, bool registered);

    /// 0 for energy and money.
    int count(Gear gear) const { return counts_[numberOf(gear)]; }
    bool has(Gear gear) const { return count(gear) > 0; }
    std::optional<Gear> selected() const { return selected_; }
    /// The points of the phase shield in use; 0 without one.
    int shieldLevel() const { return has(Gear::PhaseShield) ? shieldPoints_ : 0; }

    /// Not for energy or money. Does nothing where the game would refuse it.
    void gain(Gear gear);
    void select(Gear special);
    void cycle();
    void spendMegabomb() { drop(Gear::Megabomb); }
    /// What a hit at low energy costs.
    void loseWeapon();
    void drainShield(int damage);
    void chargeShield(int points);

    bool operator==(const Hold&) const = default;

private:
    bool isFull() const;
    void drop(Gear gear) { --counts_[numberOf(gear)]; }

    std::array<std::uint8_t, gearCount> counts_{};
    std::optional<Gear> selected_;
    bool registered_ = false;
    /// Only the oldest shield is ever damaged.
    int shieldPoints_ = fullEnergy;
};

} // namespace raptor
