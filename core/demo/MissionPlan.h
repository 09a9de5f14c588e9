#pragma once

#include "core/demo/Enemies.h"
#include "core/demo/art/Terrain.h"

namespace raptor::demo {

/// A stretch of map as text, top row first. A row is 10 letters of landscape, a space and 9 letters of ground units.
///
/// A landscape letter gives the ground at the top left corner of its cell: `_` deep water, `~` shallows, `.` grass,
/// `^` forest, `:` sand, `M` rock, `,` basalt, `*` lava or `+` concrete. It may instead be a road `#`, a bridge `|` or
/// `-`, or the symbol of a structure. Roads and structures give their own ground to all their corners.
///
/// The units are a turret `t`, a silo `s`, a radar `r`, and tanks `<` `>`, tankers `(` `)` and gunboats `{` `}`.
using Scene = std::span<const std::string_view>;

struct Stretch {
    Scene scene;
    bool isMirrored = false;
};

enum class Formation : std::uint8_t { Single, Pair, Vee, Line, Zigzag, Echelon };

struct Wave {
    Foe foe;
    Formation formation;
    int column;
};

struct MissionPlan {
    /// What its roads are built on.
    Ground land;
    /// In the order of play, so from the bottom up. The top row of the last one is repeated to the end of the map.
    std::vector<Stretch> stretches;
    /// One every few rows. They come round again mirrored.
    std::vector<Wave> waves;
    /// Waits for the player halfway.
    Foe guard;
    Foe boss;
    /// Spread evenly from the start to just before the boss.
    std::vector<Foe> couriers;
};

/// Farms, rivers and an airfield, then out to sea.
MissionPlan coastMission();
/// Up a canyon, through oil fields.
MissionPlan desertMission();
/// From a naval dock to the crater of a volcano.
MissionPlan fortressMission();

} // namespace raptor::demo
