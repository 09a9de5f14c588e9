#pragma once

#include "core/demo/art/Easel.h"

#include <string_view>

namespace raptor::demo {

/// The frames of a picture that the game takes from archive 1 by index.
struct BuiltInPicture {
    int index;
    std::string_view name;
    int frames;
    Canvas (*paint)(int frame);
};

/// The player's ship, the shots and the shield icon, by rising index.
std::span<const BuiltInPicture> builtInPictures();

} // namespace raptor::demo
