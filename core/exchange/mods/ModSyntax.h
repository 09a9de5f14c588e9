#pragma once

#include "core/mod/Mod.h"

/// What the reader and the writer of mod files share.
namespace raptor::modSyntax {

inline constexpr int latestRapmod = 2;
inline constexpr int latestExtended = 2;

/// The browser editor refuses unknown keys everywhere but in `requires`, so that is where these go.
inline constexpr std::array<std::pair<std::string_view, std::string ModInfo::*>, 3> infoKeys{
    {{"x-title", &ModInfo::title}, {"x-author", &ModInfo::author}, {"x-description", &ModInfo::description}}};
inline constexpr std::string_view deltaSectorKey = "x-delta-sector";

/// By Placement.
inline constexpr std::array<std::string_view, 3> placements{"same", "after", "last"};

} // namespace raptor::modSyntax
