#pragma once

#include "core/review/Review.h"

#include <set>

namespace raptor {

struct RevertExtra {
    ReviewPart part;
    /// Its title and the reason: "enemy type 3 SHIP_PIC of bank 1: Pictures (it shows a picture that goes)"
    std::string text;
};

struct RevertPlan {
    /// Review::edited() without the chosen and the required parts, and with the repairs. Actors keep their ids.
    Project project;
    /// What has to be reverted too.
    std::vector<RevertExtra> required;
    /// What else happens to things that stay, a line each: "Bravo Sector, wave 2: 3 actors removed with their type"
    std::vector<std::string> repairs;
    /// What may go along: the pictures of reverted types. To take them, plan again with their parts added.
    std::vector<RevertExtra> offered;
};

/// Works out how to take back these parts so that nothing is left referring to a type, tile or picture that is gone.
/// Added types and tiles that stay close up, and the maps follow. Safe on any thread.
RevertPlan planRevert(const Review& review, const std::set<ReviewPart>& chosen);

} // namespace raptor
