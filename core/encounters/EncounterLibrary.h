#pragma once

#include "core/base/Screen.h"
#include "core/edit/Clip.h"
#include "core/pilot/Effort.h"

namespace raptor {

/// A group of the game's, or a stream: a run of groups that belong together.
struct Encounter {
    /// Actors only. Its origin is the top left corner of the box round them.
    Clip clip;
    /// Where the clip's origin lay, in the first level that has it.
    std::string map;
    CellPos origin;
    /// How often the game has it.
    int uses = 1;
    /// On the screen, one for each actor, flown from where it lay.
    std::vector<std::vector<Pixel>> paths;
    /// From the first enemy's spawning until the last is gone, on Elite.
    double seconds = 0;
    /// How many actors have the Easy, the Medium and the Hard gate.
    std::array<int, 3> gates{};
    /// The damage that the regular pilot takes from it alone, on Elite.
    double danger = 0;
    bool hasBoss = false;
    bool hasPickup = false;
};

/// The encounters of every level, each once, the least dangerous first. A lone actor is none, unless it is a boss.
/// Takes about a second, so call it off the window's thread. Nothing if the effort was cancelled.
std::optional<std::vector<Encounter>> learnEncounters(const Project& project, const Effort& effort = {});

/// The clip's actors with left and right exchanged within their box, each with the game's own mirror image of its type
/// where there is one. Tiles stay as they are.
Clip mirroredEncounter(const Project& project, Clip clip);

} // namespace raptor
