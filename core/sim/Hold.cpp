#include "core/sim/Hold.h"

#include <numeric>

namespace raptor {

bool isRegistered(const Project& project) {
    return project.archive(2) || (project.archive(3) && project.archive(4));
}

Hold::Hold(const Loadout& loadout, bool registered) : registered_(registered) {
    for (const Gear gear : loadout.items) {
        gain(gear);
    }
    if (has(Gear::PhaseShield)) {
        shieldPoints_ = std::clamp(loadout.shield, 0, fullEnergy);
    }
    if (loadout.special) {
        select(*loadout.special);
    }
}

bool Hold::isFull() const {
    const int stacked = std::max(count(Gear::Megabomb) - 1, 0);
    // Energy always has a place.
    return std::accumulate(counts_.begin(), counts_.end(), 1) - stacked >= holdPlaces;
}

void Hold::gain(Gear gear) {
    const bool stacks = gear == Gear::Megabomb && has(gear);
    const bool fits = stacks ? count(gear) < megabombLimit : !isFull() && (gear != Gear::Scanner || !has(gear));
    if (!fits || gear == Gear::Energy || isMoney(gear) || (factsOf(gear).needsRegistration && !registered_)) {
        return;
    }
    ++counts_[numberOf(gear)];
    if (!selected_) {
        select(gear);
    }
}

void Hold::select(Gear special) {
    if (isSpecial(special) && has(special)) {
        selected_ = special;
    }
}

void Hold::cycle() {
    const int from = numberOf(selected_.value_or(Gear::MachineGuns));
    selected_.reset();
    for (int distance = 1; distance <= weaponCount && !selected_; ++distance) {
        select(static_cast<Gear>((from + distance) % weaponCount));
    }
}

void Hold::loseWeapon() {
    if (selected_) {
        drop(*selected_);
        cycle();
    } else if (has(Gear::Megabomb)) {
        counts_[numberOf(Gear::Megabomb)] = 0;
    } else if (has(Gear::MicroMissiles)) {
        drop(Gear::MicroMissiles);
    } else if (has(Gear::PlasmaCannon)) {
        drop(Gear::PlasmaCannon);
    }
}

void Hold::drainShield(int damage) {
    shieldPoints_ -= damage;
    if (shieldPoints_ < 0) {
        drop(Gear::PhaseShield);
        shieldPoints_ = fullEnergy;
    }
}

void Hold::chargeShield(int points) {
    if (shieldLevel() > 0) {
        shieldPoints_ = std::min(shieldPoints_ + points, fullEnergy);
    }
}

} // namespace raptor
