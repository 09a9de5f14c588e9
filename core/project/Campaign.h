#pragma once

#include "core/project/Names.h"
#include "core/project/Project.h"

#include <set>

namespace raptor {

/// The community campaign, which only the port plays.
inline constexpr int deltaSector = 4;
inline constexpr int wavesInSector = 9;

struct MapEntry {
    MapSlot slot;
    /// As the archive spells it.
    std::string name;
    ItemId id;
};

/// Every map, whether or not it decodes, by sector and wave. Of two with one name, the one that the game finds.
std::vector<MapEntry> listMaps(const Project& project);
/// The slots of those maps, with every other wave of their sectors, or of the first sector if there are none.
std::set<MapSlot> slotsOfSectors(const Project& project);

/// "Bravo Sector"
std::string sectorName(int sector);
/// "Bravo Sector, wave 8"
std::string levelTitle(MapSlot slot);

/// "RAP4_MUS", from the table in the executable. Nothing for a slot that the game never plays.
std::optional<std::string> songOf(MapSlot slot);
std::vector<MapEntry> mapsWithSong(const Project& project, std::string_view song);

} // namespace raptor
