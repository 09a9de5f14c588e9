#pragma once

#include "core/merge/Patch.h"
#include "core/review/Review.h"

#include <functional>
#include <set>

namespace raptor {

class Rollback;

/// How to take back a field, or an entry that has none.
struct Undo {
    std::function<void(Rollback&)> apply;
    /// What cannot stay without it, whatever else is chosen, and why.
    std::vector<ReviewPart> needs;
    std::string_view reason;
};

/// What a Review knows besides its entries. Only core/review uses it. Its undos point into it, so it stays put.
struct Comparison {
    Comparison(const Project& baseGame, const Project& editedGame);
    Comparison(const Comparison&) = delete;
    Comparison& operator=(const Comparison&) = delete;

    Project base;
    Project edited;
    /// The edited game with its deleted types put back. Types below are numbered as it numbers them.
    Project aligned;
    std::set<TypeRef> deletedTypes;
    /// From `aligned` back to `base`, so `after` is the base's item.
    std::vector<ItemChange> changes;
    std::vector<ItemPatch> patches;

    std::vector<ReviewEntry> entries;
    std::map<ReviewPart, Undo> undos;

    /// Of all but tiles, and the tables that are listed by record.
    std::map<ItemKey, ReviewPart> partOfItem;
    std::map<TypeRef, int> entryOfType;
    std::map<Cell, int> entryOfTile;
    /// The fields that refer to other things: a type's pictures, a tile's destroyed tile, a level's actors.
    std::map<TypeRef, ReviewPart> graphicParts;
    std::map<Cell, ReviewPart> linkParts;
    std::map<ItemKey, std::vector<ReviewPart>> actorParts;

    /// The number that the edited game has for a type.
    TypeRef editedNumber(TypeRef type) const;
    /// The part itself, or else the fields of its entry.
    std::vector<ReviewPart> leavesOf(ReviewPart part) const;

    /// `undo` is for one that is added or removed.
    ReviewPart addEntry(ReviewEntry entry, Undo undo = {});
    /// To the last entry, whose subjects it gets unless it has its own.
    ReviewPart addField(ReviewField field, Undo undo);
    /// The name and the note, if they differ. They join the summary too.
    void addLabelFields(const LabelKey& key);
};

inline ReviewState stateOf(bool isInBase, bool isInEdited) {
    return isInBase == isInEdited ? ReviewState::Changed : isInBase ? ReviewState::Removed : ReviewState::Added;
}

// Each adds its entries, and takes the changes that it deals with out of `open`, which has indices of `changes`.
using OpenChanges = std::map<ItemKey, int>;
void listLevels(Comparison& comparison, OpenChanges& open);
void listTypes(Comparison& comparison, OpenChanges& open);
void listTiles(Comparison& comparison, OpenChanges& open);
/// All that is left.
void listItems(Comparison& comparison, const OpenChanges& open);

} // namespace raptor
