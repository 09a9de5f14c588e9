#pragma once

#include "core/project/Diff.h"

namespace raptor {

/// One change in a modder's words.
struct ChangeNote {
    ItemKey key;
    /// Set when the note is about one enemy type of a sprite library.
    std::optional<TypeRef> type;
    /// "Bravo Sector, wave 2: 14 cells, 3 actors changed" or "enemy type 12 SHIP_PIC: hit points 10 to 40"
    std::string text;
    /// Set when the note is about one record of a tile table.
    std::optional<int> tile;
    /// Set when the note is about the name or note of a type or a level, and not about its data.
    std::optional<LabelKey> label;
};

/// A note for each changed item, but one for each changed enemy type or tile record. Empty if no item differs.
std::vector<ChangeNote> describeChanges(const Project& before, const Project& after);
/// Never empty.
std::vector<ChangeNote> describeChange(const ItemChange& change);

/// "Bravo Sector, wave 2", "tile 7 of bank 1", "song RAP4_MUS", "SHIP_PIC, frame 2", "GUN_FX+4"
std::string itemTitle(const ItemKey& key);

} // namespace raptor
