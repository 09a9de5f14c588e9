#pragma once

#include "core/project/Difficulty.h"
#include "core/project/Names.h"
#include "core/project/Project.h"
#include "core/sim/Input.h"

namespace raptor {

/// An Actor::gate that never opens.
inline constexpr int closedGate = 6;

struct PlayTest {
    MapSlot map;
    Difficulty difficulty = Difficulty::Veteran;
    bool hasSecrets = false;
    Loadout loadout;
    /// The row whose enemies come first. Nothing for the whole level.
    std::optional<int> startRow;
    /// Goes straight into the level and replays a recording of a ship that stays still and cannot be hurt.
    bool isWatching = false;
};

/// Why no program can start this test, as a sentence for the user, or nothing if one can.
std::optional<std::string> whyNotStartable(const Project& project, const PlayTest& test);

/// The row that the test really starts from: no later than its last enemies, since the game needs an actor.
int firstRowOf(const Level& level, const PlayTest& test);

/// The level with its gates set so that the game, however it is started, spawns the test's enemies.
Level levelWithGatesOf(const Level& level, const PlayTest& test);

/// The level moved down so that `row` is the first that the scroll triggers, without the groups that come before it.
Level levelFromRow(const Level& level, int row);

} // namespace raptor
