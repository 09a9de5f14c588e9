#pragma once

#include "core/project/ItemKey.h"

namespace raptor {

struct ItemChange {
    ItemKey key;
    /// Null, and without an id, for an added item.
    ItemPtr before;
    /// Null, and without an id, for a removed item.
    ItemPtr after;
    std::optional<ItemId> beforeId;
    std::optional<ItemId> afterId;
    /// Its order among the other items changed; its bytes may not have. Shifting after an insertion is no move.
    bool isMoved = false;
};

/// The items that differ, by archive: first the changed and added ones in `after`'s order, then the removed ones.
/// Shared archives and items cost a comparison of pointers.
std::vector<ItemChange> diffProjects(const Project& before, const Project& after);

/// Makes `project` use `other`'s item wherever the two are equal, which keeps actor ids and makes later diffs fast.
void shareEqualItems(Project& project, const Project& other);

} // namespace raptor
