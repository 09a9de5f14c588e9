#pragma once

#include "core/mod/Mod.h"

#include <QString>

/// What the reader and the writer of mod files share.
namespace raptor::modSyntax {

inline constexpr int latestRapmod = 2;
inline constexpr int latestExtended = 2;

/// The browser editor refuses unknown keys everywhere but in `requires`, so that is where these go.
inline constexpr auto infoKeys = std::to_array<std::pair<std::string_view, std::string ModInfo::*>>({
    {"x-id", &ModInfo::id},
    {"x-version", &ModInfo::version},
    {"x-title", &ModInfo::title},
    {"x-author", &ModInfo::author},
    {"x-description", &ModInfo::description},
});
inline constexpr std::string_view needsKey = "x-needs";
inline constexpr std::string_view deltaSectorKey = "x-delta-sector";

/// By Placement.
inline constexpr std::array<std::string_view, 3> placements{"same", "after", "last"};

/// A name as its field's bytes in Latin-1, so that any survives. Reading throws for a text that is no such name.
std::string spellingOf(const ItemName& name);
ItemName nameSpelled(const QString& text);

} // namespace raptor::modSyntax
