#pragma once

#include "core/project/Project.h"

namespace raptor {

/// Consecutive items.
struct ItemRange {
    ItemId first;
    int count = 0;
};

/// The new pictures of `edited` that its enemy types show. Frames are found by position, so each range has to stay
/// together.
std::vector<ItemRange> newGraphics(const Project& base, const Project& edited);

/// Where both games add pictures, tiles or types to `base`, renames and renumbers those of `guest` so that they come
/// after the host's. What both have added alike becomes one. Returns a note on each move, to follow "The mod's".
std::vector<std::string> makeRoomForHost(const Project& base, const Project& host, Project& guest);

} // namespace raptor
