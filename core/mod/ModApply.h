#pragma once

#include "core/merge/Merge.h"
#include "core/mod/Mod.h"

#include <set>

namespace raptor {

/// Merges the mod into `current`. The mod must have been made for `originals`, or else for `current` itself; a wrong
/// base or a bad reference throws an Error that names the item. The mod wins the conflicts whose ids are in `modWins`,
/// and `current` wins the others: apply once, ask, and apply again. Actors keep their ids.
/// `describeChanges(current, result.project)` says what will change.
MergeResult applyMod(const Project& originals, const Project& current, const Mod& mod,
                     const std::set<std::string>& modWins = {});

} // namespace raptor
