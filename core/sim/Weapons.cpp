#include "core/sim/Weapons.h"

#include <array>

namespace raptor {

const WeaponRules& rulesOf(Gear weapon) {
    constexpr int enemies = reach::air | reach::ground;
    constexpr int all = enemies | reach::tiles;
    constexpr int surface = reach::ground | reach::tiles;
    static constexpr std::array<WeaponRules, weaponCount> rules{{
        {2, ShotPath::Up, 8, 16, 1, all, SoundCue::Gun},
        {10, ShotPath::Up, 4, 8, 2, reach::air, SoundCue::Gun, true},
        {4, ShotPath::Up, 2, 8, 2, enemies, SoundCue::Gun},
        {10, ShotPath::Line, 2, 12, 4, all, SoundCue::Missile},
        {1, ShotPath::Line, 8, 10, 1, enemies, SoundCue::Gun},
        {6, ShotPath::Ray, 0, 0, 5, reach::air, SoundCue::Turret},
        {5, ShotPath::Up, 1, 16, 4, reach::air, SoundCue::Gun, true},
        {10, ShotPath::Up, 1, 12, 4, reach::air, SoundCue::Missile, true},
        {20, ShotPath::Up, 1, 6, 20, surface, SoundCue::Missile, true},
        {30, ShotPath::Up, 1, 4, 5, surface, SoundCue::Missile, true},
        {2, ShotPath::Up, 4, 8, 1, reach::air, SoundCue::Gun},
        {60, ShotPath::Line, 2, 2, 50, all, SoundCue::Gun},
        {3, ShotPath::Up, 8, 8, 5, all, SoundCue::Pulse},
        {7, ShotPath::Beam, 0, 0, 10, enemies, SoundCue::Beam},
        {7, ShotPath::Beam, 0, 0, 6, enemies, SoundCue::Beam},
    }};
    return rules[numberOf(weapon)];
}

} // namespace raptor
