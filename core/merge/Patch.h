#pragma once

#include "core/project/Diff.h"

namespace raptor {

enum class Placement : std::uint8_t {
    /// It takes the place of the item with its key.
    InPlace,
    /// It is new or moved, and goes after the run of ItemPatch::follows, or first if that has no anchor.
    After,
    /// It is new, and only new items come after it.
    Last,
};

/// One item's new state, in a form that can be put onto a game that has changed in other places.
struct ItemPatch {
    ItemKey key;
    /// Null removes the item.
    ItemPtr item;
    Placement placement = Placement::InPlace;
    /// For a named item. An unnamed one goes where its own key says.
    ItemKey follows;
};

/// A patch for each change, in order. `after` is the project that the changes lead to.
std::vector<ItemPatch> makePatches(std::span<const ItemChange> changes, const Project& after);

/// An item whose place is gone goes as near to it as it can, or to the end of its archive.
void applyPatches(Project& project, std::span<const ItemPatch> patches);

} // namespace raptor
