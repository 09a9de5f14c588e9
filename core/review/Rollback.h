#pragma once

#include "core/review/Comparison.h"

namespace raptor {

/// Gathers what is taken back, so that each map and table is encoded once however many of its fields are.
class Rollback {
public:
    /// Of fields, and of entries that have none.
    Rollback(const Comparison& comparison, const std::set<ReviewPart>& leaves);

    // For an Undo.
    void restoreItem(int change) { restoredItems_.insert(change); }
    void restoreLabel(const LabelKey& key, std::string Label::* text);
    Level& level(int change);
    EnemyType& type(TypeRef type);
    std::vector<TileRecord>& tiles(int bank);
    void restoreType(TypeRef type) { goingTypes_.erase(type); }
    void dropType(TypeRef type) { goingTypes_.insert(type); }
    /// `picture` is the change that added it.
    void dropTile(Cell tile, int picture) { goingTiles_[tile] = picture; }

    /// The result before any number changes: the types and tiles that go are still in it.
    const Project& trial() const { return trial_; }
    bool goes(TypeRef type) const { return goingTypes_.contains(type); }
    bool goes(Cell tile) const { return goingTiles_.contains(tile); }

    /// Takes the types and tiles that go out of a trial(), in which nothing may refer to them any more.
    void closeGaps(Project& project) const;

private:
    void store();
    void closeTypeGaps(Project& project, int bank) const;
    void closeTileGaps(Project& project, int bank) const;

    const Comparison& comparison_;
    Project trial_;
    Labels labels_;
    std::set<int> restoredItems_;
    std::map<int, Level> levels_;
    std::map<int, SpriteLibrary> libraries_;
    std::map<int, TileTable> tileTables_;
    std::set<TypeRef> goingTypes_;
    std::map<Cell, int> goingTiles_;
};

} // namespace raptor
