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

/// Where both games add pictures, tiles or types to `base`, renames and renumbers those of `theirs` so that they come
/// after ours. What both have added alike becomes one. Returns a note on each move.
std::vector<std::string> makeRoomForOurs(const Project& base, const Project& ours, Project& theirs);

} // namespace raptor
