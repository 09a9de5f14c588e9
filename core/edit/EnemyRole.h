#pragma once

#include "core/format/Picture.h"
#include "core/project/Project.h"

namespace raptor {

/// Where a new enemy starts from.
enum class EnemyRole : std::uint8_t {
    /// It crosses the screen and fires downward.
    Air,
    /// It stands on the map and aims at the player.
    Ground,
    /// It patrols until it is destroyed, with three guns and the boss hum.
    Boss
};

/// Adds the graphic, and a type that plays that role with it.
TypeRef newEnemyFromArt(Project& project, int bank, std::string_view name, std::span<const Picture> frames,
                        EnemyRole role);

} // namespace raptor
