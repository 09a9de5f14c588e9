#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace raptor {

inline constexpr int bankCount = 4;

/// Both count from 1, as in the map's name.
struct MapSlot {
    int sector = 1;
    int wave = 1;

    auto operator<=>(const MapSlot&) const = default;
};

/// The parsers here disregard letter case, as DOS does. Banks count from 0.
std::optional<MapSlot> parseMapName(std::string_view name);
std::optional<int> bankOfLibrary(std::string_view name);
std::optional<int> bankOfTileTable(std::string_view name);

std::string mapName(MapSlot slot);
std::string libraryName(int bank);
std::string tileTableName(int bank);
std::string tileStartName(int bank);
std::string tileEndName(int bank);
/// "FILE0001.GLB"
std::string archiveFileName(int archive);

} // namespace raptor
