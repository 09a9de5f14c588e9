#pragma once

#include "core/edit/SpawnOrder.h"
#include "core/pilot/Effort.h"
#include "core/project/Difficulty.h"
#include "core/project/Project.h"

namespace raptor {

/// Easier aims at 70% of the model's danger, and Harder at 140%.
enum class Challenge : std::uint8_t { Easier, Same, Harder };

struct PopulateOptions {
    /// The map to resemble. It may be the one that is populated.
    std::string like;
    int topRow = 0;
    int bottomRow = mapRows - 1;
    /// The same seed gives the same result; "try another" is the next seed.
    std::uint32_t seed = 0;
    Challenge challenge = Challenge::Same;
    /// Called now and then, on the caller's thread, with 0..100. To cancel, use the Effort.
    std::function<void(int percent)> progress;
};

/// The regular pilot's danger over the rows that were populated.
struct DangerReached {
    Difficulty difficulty = Difficulty::Rookie;
    double danger = 0;
    /// The model's over the same rows, and what the challenge makes of it.
    double model = 0;
    double aim = 0;
};

struct Population {
    /// The whole level, with the ids that its actors had. Store it with editLevel, as one undo step.
    Level level;
    /// Empty if the rows have no room, or are as dangerous as was asked already.
    ActorIds added;
    /// Rookie, Veteran and Elite.
    std::array<DangerReached, 3> dangers;
};

/// Adds encounters to some rows of a map. It takes seconds, so call it off the window's thread. Nothing if the effort
/// was cancelled. Throws if either map is missing or cannot be flown, or the model has no enemies.
std::optional<Population> populate(const Project& project, std::string_view map, const PopulateOptions& options,
                                   const Effort& effort = {});

} // namespace raptor
