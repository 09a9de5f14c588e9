#pragma once

#include "core/edit/CellSet.h"
#include "core/edit/SpawnOrder.h"
#include "core/project/Diff.h"
#include "core/project/Difficulty.h"

namespace raptor {

enum class WorkspaceId : std::uint8_t { Level, Enemies, Tiles, Music, Archive };

/// A moment of a flight.
struct Moment {
    int frame = 1;
    Difficulty difficulty = Difficulty::Elite;
    bool secrets = false;
};

/// Somewhere in the game that the window can go to. Only the members that suit the workspace are set.
struct Place {
    WorkspaceId workspace = WorkspaceId::Level;
    std::string map;
    /// These become the selection.
    ActorIds actors;
    /// These are brought into view and marked for a moment.
    CellSet cells;
    std::optional<Moment> moment;
    std::optional<TypeRef> type;
    std::optional<Cell> tile;
    std::optional<ItemId> item;
    /// Of a menu window.
    std::optional<int> field;
};

/// The cells whose tile differs, and those where an actor came, went or changed.
CellSet changedCells(const Level& before, const Level& after);

/// The item in the workspace that is made for it, or else in the Archive.
Place placeOfItem(const Project& project, ItemId id);
Place placeOfLabel(const LabelKey& key, WorkspaceId preferred);
std::optional<Place> placeOfChange(const ItemChange& change, const Project& project);

/// Where a change can be seen. Of several, one in `preferred` wins.
std::optional<Place> placeOfChange(std::span<const ItemChange> changes, const Project& after, WorkspaceId preferred,
                                   std::string_view currentMap);

} // namespace raptor
