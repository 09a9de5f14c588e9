#pragma once

#include "core/project/ItemKey.h"

#include <functional>

namespace raptor {

/// A place that the two sides of a merge have changed in different ways.
struct MergeConflict {
    /// Stays the same when the merge is run again with other decisions.
    std::string id;
    ItemKey key;
    /// "enemy type 3 SHIP_PIC of bank 1 (SPRITE1_ITM): Hit points: 40 here, 25 in the mod"
    std::string text;
    /// The guest takes away something that the host uses or has changed.
    bool guestRemoves = false;
};

struct MergeResult {
    Project project;
    /// All of them, whichever side won.
    std::vector<MergeConflict> conflicts;
    /// What the user should hear, a line each: renumbered types, renamed pictures.
    std::vector<std::string> notes;
};

struct MergeTerms {
    /// How conflicts and notes speak of the sides: "here", "in the mod" and "The mod's".
    std::string_view inHost;
    std::string_view inGuest;
    std::string_view guests;
    /// Decides a conflict by its id.
    std::function<bool(const std::string&)> guestWins;
    /// Makes one conflict of contested cells on neighbouring rows, since half of a building is of no use.
    bool joinsCells = true;
};

/// The three-way merge: puts what `guest` changed in `base` into `host`. Maps merge by cell and spawn group, enemy
/// types and tile records by field, labels by name and note, and anything else by item. The host's order, names and
/// numbers stand, and the guest's new pictures, types and tiles come after the host's. Throws if the result would pass
/// a limit of the game. Actors may come out with new ids: see IdKeeper.
MergeResult mergeGames(const Project& base, Project host, Project guest, const MergeTerms& terms);

/// The same where `base` has added pictures, types or tiles to `root`, as a mod's earlier version has. The host may
/// have these under other names and numbers, and either side may have deleted them. The list of mods stays the host's.
MergeResult mergeVersions(const Project& root, Project base, Project host, Project guest, const MergeTerms& terms);

} // namespace raptor
