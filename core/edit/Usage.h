#pragma once

#include "core/edit/CellSet.h"
#include "core/edit/SpawnOrder.h"
#include "core/project/Campaign.h"

namespace raptor {

// All of these pass over maps that do not decode.

struct TileUse {
    MapEntry map;
    CellSet cells;
    /// Cells that turn into the tile when they are destroyed.
    CellSet asDestroyed;
};

struct TypeUse {
    MapEntry map;
    ActorIds actors;
};

/// Only the levels that use it, in campaign order.
std::vector<TileUse> findTileUses(const Project& project, Cell tile);
std::vector<TypeUse> findTypeUses(const Project& project, TypeRef type);
ActorIds actorsOfType(const Level& level, TypeRef type);
/// The tiles of the same bank that turn into `tile`, whether or not a map has them.
std::vector<int> tilesDestroyedInto(const Project& project, Cell tile);

struct UseCount {
    /// Cells or actors.
    int placed = 0;
    /// Cells that turn into the tile; always 0 for an enemy type.
    int asDestroyed = 0;
    int levels = 0;

    bool isUsed() const { return levels > 0; }
    bool operator==(const UseCount&) const = default;
};

/// One count for each FLATS record or enemy type of the bank, in the named map or, with no name, in all.
std::vector<UseCount> countTileUses(const Project& project, int bank, std::string_view map = {});
std::vector<UseCount> countTypeUses(const Project& project, int bank, std::string_view map = {});

/// Each returns how many cells or actors changed.
int replaceTile(Level& level, Cell from, Cell to);
int replaceType(Level& level, TypeRef from, TypeRef to);
/// In the named map or, with no name, in all. They throw if the game does not have `to`.
int replaceTile(Project& project, Cell from, Cell to, std::string_view map = {});
int replaceType(Project& project, TypeRef from, TypeRef to, std::string_view map = {});

} // namespace raptor
