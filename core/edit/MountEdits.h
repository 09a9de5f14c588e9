#pragma once

#include "core/format/SpriteLibrary.h"

#include <optional>

namespace raptor {

// Guns and engine flames, in pixels from the picture's top left. Array elements past the counts are left as they are.
// An index that is not in use is an Error, as is a 25th gun or flame. To move a symmetric pair, find the partner
// first, then set the one and set the other to its mirror image.

/// Shipped enemies are symmetric only to within this many pixels.
inline constexpr int mountTolerance = 2;

struct GunMount {
    int x = 0;
    int y = 0;
    /// `shoot_type`; 1 fires straight down.
    int shot = 1;

    auto operator<=>(const GunMount&) const = default;
};

struct FlameMount {
    /// The left edge.
    int x = 0;
    /// The bottom row.
    int y = 0;
    int width = 4;

    auto operator<=>(const FlameMount&) const = default;
};

std::vector<GunMount> gunsOf(const EnemyType& type);
/// Returns its index.
int addGun(EnemyType& type, GunMount gun);
void removeGun(EnemyType& type, int index);
void setGun(EnemyType& type, int index, GunMount gun);
/// Also exchanges down-left and down-right shots.
GunMount mirroredGun(GunMount gun, int pictureWidth);
/// Another gun at the mirrored place, give or take `mountTolerance`.
std::optional<int> findGunPartner(const EnemyType& type, int index, int pictureWidth);
/// Returns the partner, which is added if there is none. A gun on the centre line is its own partner.
int addGunPartner(EnemyType& type, int index, int pictureWidth);

std::vector<FlameMount> flamesOf(const EnemyType& type);
int addFlame(EnemyType& type, FlameMount flame);
void removeFlame(EnemyType& type, int index);
void setFlame(EnemyType& type, int index, FlameMount flame);
FlameMount mirroredFlame(FlameMount flame, int pictureWidth);
std::optional<int> findFlamePartner(const EnemyType& type, int index, int pictureWidth);
int addFlamePartner(EnemyType& type, int index, int pictureWidth);

} // namespace raptor
