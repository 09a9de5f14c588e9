#pragma once

#include "core/demo/art/Blasts.h"
#include "core/sim/BuiltInPictures.h"

#include <functional>
#include <string>

namespace raptor::demo {

/// The frames of a picture that the game takes from archive 1 by index.
struct BuiltInPicture {
    BuiltInPictures place;
    std::string name;
    std::function<Canvas(Moment)> paint;
};

/// All that play draws: the display, the ship, shots, effects and pickups.
std::vector<BuiltInPicture> builtInPictures();

} // namespace raptor::demo
