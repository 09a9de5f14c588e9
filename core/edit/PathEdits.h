#pragma once

#include "core/format/SpriteLibrary.h"

namespace raptor {

// Array elements past `numflight` are left as they are. An index that is not in use is an Error, and coordinates are
// clamped to 16 bits. A patrol's `repos` stays on its waypoint.

/// Where the enemy's centre goes: x from its spawn column, y from the middle of the screen.
struct PathPoint {
    int x = 0;
    int y = 0;

    auto operator<=>(const PathPoint&) const = default;
};

/// Those in use.
std::vector<PathPoint> waypointsOf(const EnemyType& type);

/// `index` may be the count, to append. Throws at `maxWaypoints`.
void insertWaypoint(EnemyType& type, int index, PathPoint point);
/// Throws if that leaves a one-way flight with none, or a patrol or dive with one: the game would fly to it anyway.
void removeWaypoint(EnemyType& type, int index);
void reorderWaypoint(EnemyType& type, int from, int to);
void setWaypoint(EnemyType& type, int index, PathPoint point);
void mirrorPath(EnemyType& type);
/// A patrol that turned at its first waypoint still does, so that it keeps flying the whole path.
void reversePath(EnemyType& type);

enum class PathPreset : std::uint8_t { Straight, Swoop, Zigzag, Circle };

/// The path suits the type's movement: one-way ends below the screen for a picture this high, a patrol stays on the
/// screen, and a dive ends above the player. A type with any other movement becomes one-way.
void applyPathPreset(EnemyType& type, PathPreset preset, int pictureHeight);

} // namespace raptor
