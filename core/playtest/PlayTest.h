#pragma once

#include "core/project/Difficulty.h"
#include "core/project/Names.h"
#include "core/project/Project.h"

namespace raptor {

struct PlayTest {
    MapSlot map;
    Difficulty difficulty = Difficulty::Veteran;
    bool isInvulnerable = false;
    /// The row whose enemies come first. Nothing for the whole level.
    std::optional<int> startRow;
    /// Goes straight into the level and replays a recording. That is always on Elite, and invulnerable.
    bool isWatching = false;
};

/// Why the real game cannot be started like this, as a sentence for the user, or nothing if it can.
std::optional<std::string> whyNotStartable(const Project& project, const PlayTest& test);

/// The level moved down so that `row` is the first that the scroll triggers, without the groups that come before it.
Level levelFromRow(const Level& level, int row);

} // namespace raptor
