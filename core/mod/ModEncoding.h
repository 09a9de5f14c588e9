#pragma once

#include "core/mod/Mod.h"

#include <set>

namespace raptor {

/// Whether a change to a map, a library or a tile table can be told by its cells, groups or records.
bool isPatchable(const ItemChange& change, const Project& base);

/// The song of `base` that the change has put in another place, if it has. A mod only refers to it.
std::optional<ItemId> copiedSong(const ItemChange& change, const Project& base);

/// Why a `.rapmod` cannot hold the change, or empty if it can. `patch` is the change's own.
std::string rapmodLimitation(const ItemChange& change, const ItemPatch& patch, const Project& base,
                             const Project& edited);
/// The same for one enemy type of a bank whose types were `others`.
std::string rapmodLimitation(const EnemyType& type, std::span<const EnemyType> others);

/// The mod that turns `base` into `edited` and then deletes types. `edited` must have all the types of `base`.
Mod encodeMod(const Project& base, const Project& edited, const std::set<TypeRef>& deletedTypes,
              const ModFormat& format);

} // namespace raptor
