#pragma once

#include "core/mod/Mod.h"

namespace raptor {

/// A stranger's text must not steer the terminal, or pass for lines of ours.
std::string oneLine(const std::string& text);

/// `"Coastal Raid" (coast), version 2`
std::string describeNeed(const ModNeed& need);
std::vector<std::string> summariseInfo(const ModInfo& info);

/// What a mod says about itself and what it changes, a line each. It needs no game.
std::vector<std::string> summariseMod(const Mod& mod);

/// What differs between two games in a modder's words, a line each. Empty if they are alike. Delta Sector is one line,
/// and its maps are compared with those generated.
std::vector<std::string> describeDifferences(const Project& base, const Project& edited);

} // namespace raptor
