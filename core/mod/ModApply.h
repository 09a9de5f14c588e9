#pragma once

#include "core/mod/Mod.h"

#include <set>

namespace raptor {

/// Something that the mod and the game in hand have changed in different ways.
struct ModConflict {
    /// Stays the same when the mod is applied again with other decisions.
    std::string id;
    ItemKey key;
    /// "enemy type 3 SHIP_PIC: hit points: 40 here, 25 in the mod"
    std::string text;
};

struct ModResult {
    Project project;
    /// All of them, decided or not.
    std::vector<ModConflict> conflicts;
    /// What the user should hear, a line each: renumbered types, renamed pictures, doubtful values.
    std::vector<std::string> notes;
};

/// Merges the mod into `current`. The mod must have been made for `originals`, or else for `current` itself; a wrong
/// base or a bad reference throws an Error that names the item. The mod wins the conflicts whose ids are in `modWins`,
/// and `current` wins the others: apply once, ask, and apply again. Untouched groups keep their ids.
/// `describeChanges(current, result.project)` says what will change.
ModResult applyMod(const Project& originals, const Project& current, const Mod& mod,
                   const std::set<std::string>& modWins = {});

} // namespace raptor
