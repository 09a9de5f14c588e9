#pragma once

#include "core/merge/Merge.h"

#include <fmt/format.h>

namespace raptor {

/// Words and lists the conflicts of a merge, and asks the caller to decide them.
struct Referee {
    /// `part` tells the conflicts of one item apart.
    bool guestWins(const ItemKey& key, std::string_view part, std::string text, bool guestRemoves = false) {
        conflicts.push_back({fmt::format("{}/{}/{}/{}/{}", key.archive, key.anchor, key.occurrence, key.distance, part),
                             key, std::move(text), guestRemoves});
        return terms.guestWins(conflicts.back().id);
    }

    /// For `what`, which one side has deleted and the other has "used" or "changed".
    bool deletionWins(const ItemKey& key, std::string_view part, const std::string& what, std::string_view use,
                      bool byGuest) {
        return guestWins(key, part, what + ": " + (byGuest ? clash(use, "deleted") : clash("deleted", use)), byGuest) ==
               byGuest;
    }

    /// "changed here, but deleted in the mod", or "changed differently here and in the mod"
    std::string clash(std::string_view hostDid, std::string_view guestDid) const {
        return hostDid == guestDid ? fmt::format("{} differently {} and {}", hostDid, terms.inHost, terms.inGuest)
                                   : fmt::format("{} {}, but {} {}", hostDid, terms.inHost, guestDid, terms.inGuest);
    }

    const MergeTerms& terms;
    /// Has the names by which conflicts call types and levels.
    const Project& host;
    std::vector<MergeConflict> conflicts;
};

} // namespace raptor
