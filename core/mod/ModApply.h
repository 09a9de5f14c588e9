#pragma once

#include "core/base/Error.h"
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

/// A game before and after a mod, or with one version of it and with another.
struct ModSides {
    Project before;
    Project after;
    /// Whether the mod has added the campaign to what it was given as its base.
    bool addsDeltaSector = false;
};

/// Throws unless the mod was made for `base`.
ModSides sidesOf(const Mod& mod, const Project& base, const Project& originals);

/// Puts into `current` what differs between the sides. All of them descend from `originals`.
MergeResult mergeSides(const Project& originals, const Project& current, ModSides sides, const MergeTerms& terms);

/// The same, in a mod's words and with notes on what is doubtful in it.
MergeResult mergeMod(const Project& originals, const Project& current, const Mod& mod, const ModSides& sides,
                     const std::function<bool(const std::string&)>& modWins);

/// What `attempt` makes of the first of `bases` for which it does not throw. Else it throws the first error.
template <typename Attempt>
auto withFirstFitting(std::span<const Project> bases, const Attempt& attempt) {
    std::optional<std::string> firstError;
    for (const Project& base : bases) {
        try {
            return attempt(base);
        } catch (const Error& error) {
            firstError = firstError.value_or(error.what());
        }
    }
    throw Error(firstError.value_or(""));
}

} // namespace raptor
