#pragma once

#include "core/terrain/learn/Catalogue.h"

namespace raptor::terrain {

/// What a tile is to a building.
enum class Role : std::uint8_t {
    None,
    /// It can be destroyed.
    Target,
    /// The levels have it mostly joined to targets: a shadow, the stub of a pipe, a part of a roof that stays.
    Companion,
};

/// For each tile. `openSides` has an entry for each.
std::vector<Role> findRoles(const Catalogue& tiles, std::span<const Grid> levels, std::span<const SideSet> openSides);

} // namespace raptor::terrain
