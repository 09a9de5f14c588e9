#pragma once

#include "core/merge/Merge.h"

namespace raptor {

/// Ours is the unsaved work; theirs is what is on the disk.
enum class Side : std::uint8_t { Ours, Theirs };

/// Puts our work onto their game, as if it were a mod; `winner` gets the conflicts. Our actors keep their ids.
MergeResult mergeProjects(const Project& base, const Project& ours, const Project& theirs, Side winner);

/// Puts their changes into every snapshot of an undo history, of which `ours` is the present one, so that undo never
/// takes them back. Only in conflicts of `ours` that we win do the snapshots keep our versions. Neighbours that shared
/// an archive still do.
std::vector<Project> rebaseHistory(std::span<const Project> snapshots, const Project& base, const Project& ours,
                                   const Project& theirs, Side winner);

} // namespace raptor
