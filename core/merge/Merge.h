#pragma once

#include "core/project/ItemKey.h"

namespace raptor {

/// Ours is the work in the editor; theirs is what is on the disk.
enum class Side : std::uint8_t { Ours, Theirs };

struct MergeResult {
    Project project;
    /// The items that the two sides changed in different ways. itemTitle() names them.
    std::vector<ItemKey> conflicts;
};

/// Keeps both sides' changes to `base`, item by item; `winner` gets the conflicts. Where both sides add or remove tiles
/// of one bank, the winner gets all of those tiles, since a tile is known by its position.
MergeResult mergeProjects(const Project& base, const Project& ours, const Project& theirs, Side winner);

/// Puts their changes into every snapshot of an undo history, of which `ours` is the present one, so that undo never
/// takes them back. Only in conflicts of `ours` that we win do the snapshots keep our versions. Neighbours that shared
/// an archive still do.
std::vector<Project> rebaseHistory(std::span<const Project> snapshots, const Project& base, const Project& ours,
                                   const Project& theirs, Side winner);

} // namespace raptor
