#pragma once

#include "core/project/Difficulty.h"
#include "core/project/Project.h"
#include "core/sim/Input.h"

namespace raptor {

/// What a player would start a wave with, having flown all earlier ones: full energy, the weapons that they drop, and
/// what their earnings buy. It flies nothing, so it is quick. A map with no place in the campaign counts as the first.
Loadout waveLoadout(const Project& project, std::string_view map, Difficulty difficulty);

/// The credits that waveLoadout() expects of one level, which is about what the regular pilot earns there.
std::int64_t expectedEarnings(const Project& project, const Level& level, Difficulty difficulty);

} // namespace raptor
