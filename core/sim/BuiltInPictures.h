#pragma once

#include "core/project/Project.h"
#include "core/sim/Gear.h"

namespace raptor {

/// Consecutive pictures that the game takes by index.
struct BuiltInPictures {
    ItemId first;
    int count = 1;
    /// What they show. Those of a weapon or a pickup go by its name instead.
    std::string_view name = {};
};

enum class EffectKind : std::uint8_t {
    GroundBlast,
    SmallBlast,
    Burst,
    Splat,
    BigSplat,
    Flare,
    Sparkle,
    BlueSpark,
    OrangeSpark,
    MuzzleFlash,
    LargeFlak,
    SmallFlak,
    Fireball,
    EnergyBurst,
    TurretFlash,
    Lightning,
    ShieldGlow,
    EnemySmoke,
    Exhaust,
};

/// Every picture that play needs beside tiles and enemies.
namespace builtin {

/// By tilt.
inline constexpr BuiltInPictures ship{{1, 282}, 7, "Ship"};
/// By tilt, and then again as lit by its guns.
inline constexpr BuiltInPictures nightShip{{2, 69}, 14, "Night ship"};

inline constexpr BuiltInPictures digits{{1, 5}, 10, "Digits"};
inline constexpr BuiltInPictures creditSign{{1, 15}, 1, "Credit sign"};
inline constexpr BuiltInPictures lowEnergyWarning{{1, 16}, 1, "Low energy warning"};
inline constexpr BuiltInPictures lostWeaponWarning{{1, 17}, 1, "Lost weapon warning"};
inline constexpr BuiltInPictures megabombIcon{{1, 735}, 1, "Megabomb icon"};
inline constexpr BuiltInPictures shieldIcon{{1, 736}, 1, "Phase shield icon"};
inline constexpr std::array display{digits, creditSign, lowEnergyWarning, lostWeaponWarning, megabombIcon, shieldIcon};

inline constexpr BuiltInPictures beamImpact{{1, 497}, 4, "Impact of a beam"};
inline constexpr BuiltInPictures pickupGlow{{1, 549}, 4, "Glow of a pickup"};
inline constexpr BuiltInPictures deathRayFlash{{1, 569}, 4, "Flash of the death ray"};
inline constexpr BuiltInPictures twinLaserFlash{{1, 573}, 4, "Flash of the twin laser"};
inline constexpr BuiltInPictures enemyLaserFlash{{1, 581}, 4, "Flash of an enemy laser"};
inline constexpr std::array glows{beamImpact, pickupGlow, deathRayFlash, twinLaserFlash, enemyLaserFlash};

/// By ShotKind.
inline constexpr auto enemyShots = std::to_array<BuiltInPictures>({
    {{1, 470}, 2, "Bullet"},
    {{1, 470}, 2, "Bullet"},
    {{1, 470}, 2, "Bullet"},
    {{1, 470}, 2, "Bullet"},
    {{1, 468}, 2, "Missile"},
    {{1, 577}, 4, "Laser"},
    {{1, 465}, 2, "Mine"},
    {{1, 593}, 1, "Plasma"},
    {{1, 589}, 4, "Coconut"},
});

/// By Gear. The laser turret's ray is drawn as lines.
inline constexpr std::array<BuiltInPictures, weaponCount> playerShots{{
    {{1, 451}, 4},
    {{1, 463}, 2},
    {{1, 449}, 2},
    {{1, 442}, 3},
    {{1, 451}, 4},
    {{1, 0}, 0},
    {{1, 445}, 2},
    {{1, 445}, 2},
    {{1, 447}, 2},
    {{1, 467}, 1},
    {{1, 541}, 6},
    {{1, 459}, 4},
    {{1, 547}, 2},
    {{1, 565}, 4},
    {{1, 561}, 4},
}};

/// By Gear.
inline constexpr std::array<BuiltInPictures, gearCount> pickups{{
    {{1, 688}, 1}, {{1, 689}, 2}, {{1, 691}, 2}, {{1, 693}, 1}, {{1, 694}, 4}, {{1, 698}, 4},
    {{1, 702}, 1}, {{1, 703}, 1}, {{1, 704}, 1}, {{1, 730}, 1}, {{1, 705}, 4}, {{1, 709}, 1},
    {{1, 710}, 2}, {{1, 712}, 4}, {{1, 716}, 4}, {{1, 720}, 1}, {{1, 721}, 4}, {{1, 725}, 1},
    {{1, 725}, 1}, {{1, 726}, 1}, {{1, 727}, 1}, {{1, 728}, 1}, {{1, 729}, 1}, {{1, 731}, 4},
}};

/// By EffectKind.
inline constexpr auto effects = std::to_array<BuiltInPictures>({
    {{1, 356}, 42, "Ground blast"}, {{1, 637}, 35, "Small blast"},  {{1, 472}, 13, "Burst"},
    {{1, 501}, 7, "Splat"},         {{1, 531}, 10, "Big splat"},    {{1, 594}, 26, "Flare"},
    {{1, 620}, 17, "Sparkle"},      {{1, 412}, 9, "Blue spark"},    {{1, 421}, 9, "Orange spark"},
    {{1, 455}, 4, "Muzzle flash"},  {{1, 485}, 12, "Large flak"},   {{1, 508}, 14, "Small flak"},
    {{1, 672}, 16, "Fireball"},     {{1, 430}, 12, "Energy burst"}, {{1, 553}, 4, "Turret flash"},
    {{1, 398}, 14, "Lightning"},    {{1, 585}, 4, "Shield glow"},   {{1, 557}, 4, "Missile smoke"},
    {{1, 526}, 5, "Exhaust"},
});

} // namespace builtin

constexpr const BuiltInPictures& picturesOf(EffectKind kind) {
    return builtin::effects[static_cast<std::size_t>(kind)];
}

} // namespace raptor
