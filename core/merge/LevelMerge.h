#pragma once

#include "core/merge/Referee.h"

namespace raptor {

/// What the game ignores in a map. No cell or group tells a change to it.
inline auto unusedBytesOf(const Level& level) {
    return std::tuple(level.sizeFieldExcess, level.offsetField, level.spare);
}

/// `host` with the cells and groups that `guest` changed in `base`.
Level mergeLevels(const Level& base, const Level& host, const Level& guest, const ItemKey& key, Referee& referee);

} // namespace raptor
