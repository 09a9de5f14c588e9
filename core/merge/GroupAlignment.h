#pragma once

#include "core/format/Level.h"

namespace raptor {

/// A group's values without its ids, for comparing and as a key.
std::vector<std::int32_t> valuesOf(const SpawnGroup& group);

/// How the spawn groups of an edited level came from those of its base. A changed group counts as removed and added.
struct GroupAlignment {
    GroupAlignment(const Level& base, const Level& edited);

    /// For each base group, its index in the edited level, or -1 if it is gone. They ascend.
    std::vector<int> kept;
    /// For each place from 0 to the base's count, the edited groups that are added there. In a stretch of removed
    /// groups that is at its start.
    std::vector<std::vector<int>> added;
};

} // namespace raptor
