#include "core/edit/PathEdits.h"

#include "core/edit/UsedElements.h"

#include <cmath>
#include <numbers>

namespace raptor {
namespace {

constexpr UsedElements<PathPoint, maxWaypoints, 2> waypoints{
    "waypoint", &EnemyType::numflight, {{{&PathPoint::x, &EnemyType::flightx}, {&PathPoint::y, &EnemyType::flighty}}}};

/// In other types `repos` is a leftover, and an odd one is left alone too.
bool hasTurningPoint(const EnemyType& type) {
    return type.flighttype == flight::patrol && hasIndex(waypointsOf(type), type.repos);
}

/// The game flies to this many waypoints, whatever `numflight` says.
int fewestWaypoints(const EnemyType& type) {
    if (type.flighttype == flight::patrol || type.flighttype == flight::dive) {
        return 2;
    }
    return type.flighttype == flight::oneWay ? 1 : 0;
}

/// From the top round to the top again, and on to the right-hand side, where it heads down.
std::vector<PathPoint> circle(bool leavesDownward) {
    constexpr int stepsInTurn = 12;
    constexpr double radius = 45;
    constexpr int centreY = -25;
    std::vector<PathPoint> points;
    for (int step = 0; step <= stepsInTurn + (leavesDownward ? stepsInTurn / 4 : 0); ++step) {
        const double angle = 2 * std::numbers::pi * step / stepsInTurn;
        points.push_back({static_cast<int>(std::lround(radius * std::sin(angle))),
                          centreY - static_cast<int>(std::lround(radius * std::cos(angle)))});
    }
    return points;
}

/// The part of a preset that lies on the screen, above the player.
std::vector<PathPoint> figureOf(PathPreset preset, int flightType) {
    switch (preset) {
    case PathPreset::Swoop: return {{0, -70}, {6, -40}, {22, -14}, {48, 4}, {72, 14}, {88, 30}};
    case PathPreset::Zigzag: return {{0, -75}, {40, -55}, {-40, -25}, {40, 5}, {-40, 35}};
    case PathPreset::Circle: return circle(flightType != flight::patrol);
    case PathPreset::Straight: break;
    }
    return {{0, -70}, {0, -10}};
}

} // namespace

std::vector<PathPoint> waypointsOf(const EnemyType& type) {
    return waypoints.read(type);
}

void insertWaypoint(EnemyType& type, int index, PathPoint point) {
    const bool turnMoves = hasTurningPoint(type) && index <= type.repos;
    waypoints.insert(type, index, point);
    type.repos += turnMoves ? 1 : 0;
}

void removeWaypoint(EnemyType& type, int index) {
    waypoints.require(type, index);
    if (const int fewest = fewestWaypoints(type); type.numflight <= fewest) {
        throw Error(fmt::format("this movement needs at least {}", fewest == 1 ? "one waypoint" : "two waypoints"));
    }
    const bool turns = hasTurningPoint(type);
    waypoints.remove(type, index);
    if (turns && (index < type.repos || type.repos == type.numflight)) {
        --type.repos;
    }
}

void reorderWaypoint(EnemyType& type, int from, int to) {
    const PathPoint point = waypoints.get(type, from);
    waypoints.require(type, to);
    waypoints.remove(type, from);
    waypoints.insert(type, to, point);
    if (!hasTurningPoint(type)) {
        return;
    }
    if (type.repos == from) {
        type.repos = to;
    } else {
        type.repos -= from < type.repos ? 1 : 0;
        type.repos += to <= type.repos ? 1 : 0;
    }
}

void setWaypoint(EnemyType& type, int index, PathPoint point) {
    waypoints.set(type, index, point);
}

void mirrorPath(EnemyType& type) {
    for (int index = 0; const PathPoint point : waypointsOf(type)) {
        setWaypoint(type, index++, {-point.x, point.y});
    }
}

void reversePath(EnemyType& type) {
    std::vector<PathPoint> points = waypointsOf(type);
    std::ranges::reverse(points);
    waypoints.write(type, points);
    if (hasTurningPoint(type) && type.repos != 0) {
        type.repos = type.numflight - 1 - type.repos;
    }
}

void applyPathPreset(EnemyType& type, PathPreset preset, int pictureHeight) {
    if (fewestWaypoints(type) == 0) {
        type.flighttype = flight::oneWay;
    }
    std::vector<PathPoint> points = figureOf(preset, type.flighttype);
    if (type.flighttype == flight::oneWay) {
        // Half the screen, and enough more for the shadow and the flames to leave it too.
        constexpr int belowScreen = 100 + 24;
        points.push_back({points.back().x, belowScreen + std::max(pictureHeight, 0) / 2});
    }
    waypoints.write(type, points);
    type.repos = 0;
    // An air enemy that cannot move would never come onto the screen.
    type.movespeed = std::max(type.movespeed, 1);
}

} // namespace raptor
