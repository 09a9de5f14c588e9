#pragma once

#include "core/mod/Mod.h"

namespace raptor {

/// The mod's base with the mod applied, which is the game as its author had it. Throws for a wrong base or a bad
/// reference. Delta Sector must be there already if the mod needs it.
Project patchedGame(const Project& base, const Mod& mod);

} // namespace raptor
