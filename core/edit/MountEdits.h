#pragma once

#include "core/format/SpriteLibrary.h"

#include <optional>

namespace raptor {

// Guns and engine flames, in pixels from the picture's top left. Array elements past the counts are left as they are.
// An index that is not in use is an Error, as is a 25th gun or flame.

/// Shipped enemies are symmetric only to within this many pixels.
inline constexpr int mountTolerance = 2;

/// The picture's width, for an edit that keeps the enemy symmetric: it then also adds, moves or removes the partner at
/// the mirrored place. One on the centre line has no partner.
using Symmetry = std::optional<int>;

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
int addGun(EnemyType& type, GunMount gun, Symmetry symmetry = {});
void removeGun(EnemyType& type, int index, Symmetry symmetry = {});
void setGun(EnemyType& type, int index, GunMount gun, Symmetry symmetry = {});
/// Also exchanges down-left and down-right shots.
GunMount mirroredMount(GunMount gun, int pictureWidth);

std::vector<FlameMount> flamesOf(const EnemyType& type);
int addFlame(EnemyType& type, FlameMount flame, Symmetry symmetry = {});
void removeFlame(EnemyType& type, int index, Symmetry symmetry = {});
void setFlame(EnemyType& type, int index, FlameMount flame, Symmetry symmetry = {});
FlameMount mirroredMount(FlameMount flame, int pictureWidth);

} // namespace raptor
