#pragma once

#include "core/mod/ModDraft.h"

namespace raptor {

/// What a ModChange stands for.
struct ChangeParts {
    bool isDeltaSector = false;
    /// Whole items, as indices into ChangeList::items.
    std::vector<int> items;
    /// Records of the table that is item number `table`.
    std::optional<int> table;
    std::vector<int> records;
    std::optional<TypeRef> deletedType;
    std::optional<LabelKey> label;
};

/// Cuts the differences between two games into the pieces that a modder chooses from.
struct ChangeList {
    ChangeList(const Project& originals, const Project& editedGame, const ModFormat& format);

    /// The originals, with Delta Sector if only the edited game has it.
    Project base;
    /// The edited game with its deleted types put back.
    Project edited;
    std::vector<ItemChange> items;
    /// These two go together.
    std::vector<ModChange> changes;
    std::vector<ChangeParts> parts;
};

} // namespace raptor
