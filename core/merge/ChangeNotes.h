#pragma once

#include "core/merge/RecordFields.h"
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

/// A note for each changed item, but one for each changed enemy type or tile record. Then one for each changed label.
std::vector<ChangeNote> describeChanges(const Project& before, const Project& after);
/// Never empty. Types and levels go by their names in `newGame`, or in `oldGame` if they are gone.
std::vector<ChangeNote> describeChange(const ItemChange& change, const Project& oldGame = {},
                                       const Project& newGame = {});
/// Leaves out the labels that went with their type or level.
std::vector<ChangeNote> describeLabelChanges(const Project& before, const Project& after);

// What follows the colon in a note. The last two are empty if nothing differs.
std::string contentChange(const ItemKey& key, const Item& before, const Item& after);
std::string typeChanges(const EnemyType& before, const EnemyType& after);
std::string tileChanges(const TileTable& before, const TileTable& after, int tile);
std::string labelChanges(const Label& old, const Label& now);

/// "Flight path", for the arrays whose length is `numflight`.
std::string_view arrayWords(std::int32_t EnemyType::* used);

/// A choice in quotes, or else the number or the picture's name.
template <typename Record>
std::string valueWords(const RecordField<Record>& field, const Record& record) {
    const auto choice = field.number ? labelOf(field.number->info.choices, record.*field.number->member) : "";
    return choice.empty() ? field.text(record) : '"' + std::string(choice) + '"';
}

/// "Bravo Sector, wave 2", "tile 7 of bank 1", "song RAP4_MUS", "SHIP_PIC, frame 2", "GUN_FX+4"
std::string itemTitle(const ItemKey& key);
/// With the user's name for a level: `Bravo Sector, wave 2 "The Coast"`
std::string itemTitle(const ItemKey& key, const Project& named);
/// The same, or `enemy type 3 "Gunship" of bank 1`
std::string labelTitle(const LabelKey& key, const Label& label);
/// Of the library or the map, which must be there.
ItemKey ownerKeyOf(const Project& project, const LabelKey& key);

} // namespace raptor
