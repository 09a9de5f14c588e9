#pragma once

#include "core/format/SpriteLibrary.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace raptor {

/// What can be held or picked up, numbered as EnemyType::bonus and input scripts number it.
enum class Gear : std::uint8_t {
    MachineGuns,
    PlasmaCannon,
    MicroMissiles,
    DumbfireMissiles,
    Minigun,
    LaserTurret,
    MissilePods,
    AirMissiles,
    GroundMissiles,
    Bombs,
    Disrupter,
    Megabomb,
    PulseCannon,
    TwinLaser,
    DeathRay,
    PhaseShield,
    Energy,
    Scanner,
    Credits93800,
    Credits76000,
    Credits55700,
    Credits35200,
    Credits122500,
    Credits50,
};

constexpr int numberOf(Gear gear) {
    return static_cast<int>(gear);
}

/// The weapons come first, then the rest of what the shop sells, then money.
inline constexpr int weaponCount = numberOf(Gear::PhaseShield);
inline constexpr int wareCount = numberOf(Gear::Credits93800);
inline constexpr int gearCount = numberOf(Gear::Credits50) + 1;

constexpr bool isMoney(Gear gear) {
    return numberOf(gear) >= wareCount;
}

/// Of these weapons only the selected one fires.
constexpr bool isSpecial(Gear gear) {
    return gear >= Gear::DumbfireMissiles && gear <= Gear::DeathRay && gear != Gear::Megabomb;
}

/// What a type's `bonus` drops when it is destroyed.
constexpr std::optional<Gear> dropOf(const EnemyType& type) {
    return type.bonus >= 0 && type.bonus < gearCount ? std::optional(static_cast<Gear>(type.bonus)) : std::nullopt;
}

struct GearFacts {
    /// "Plasma cannon"
    std::string_view name;
    /// The shop's price, or what money is worth.
    int credits = 0;
    /// A game of one sector never gives it.
    bool needsRegistration = false;
    /// The game's key that selects a special, else 0.
    char selectKey = 0;
};

const GearFacts& factsOf(Gear gear);

} // namespace raptor
