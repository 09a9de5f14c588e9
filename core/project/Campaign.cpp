#include "core/project/Campaign.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr std::array<std::string_view, 4> sectorNames{"Bravo Sector", "Tango Sector", "Outer Regions", "Delta Sector"};

constexpr std::array<std::array<int, wavesInSector>, 4> songNumbers{{
    {8, 2, 4, 7, 6, 2, 3, 4, 6},
    {3, 2, 4, 8, 6, 2, 8, 1, 6},
    {8, 4, 1, 7, 6, 2, 3, 4, 6},
    {3, 4, 4, 7, 6, 2, 8, 1, 6},
}};

} // namespace

std::vector<MapEntry> listMaps(const Project& project) {
    std::set<MapSlot> found;
    for (int number = 0; number < archiveCount; ++number) {
        if (const Archive* archive = project.archive(number)) {
            for (const ItemPtr& item : archive->items()) {
                // A name is parsed only for the few items that were taken for maps when they were read.
                if (const auto slot =
                        item->level() || !item->decodeError().empty() ? parseMapName(item->name()) : std::nullopt) {
                    found.insert(*slot);
                }
            }
        }
    }
    std::vector<MapEntry> maps;
    for (const MapSlot slot : found) {
        const ItemId id = project.locate(mapName(slot)).value();
        maps.push_back({slot, std::string(project.item(id)->name()), id});
    }
    return maps;
}

std::set<MapSlot> slotsOfSectors(const Project& project) {
    std::set<MapSlot> all;
    for (const MapEntry& map : listMaps(project)) {
        all.insert(map.slot);
    }
    for (const MapSlot known : all.empty() ? std::set{MapSlot()} : all) {
        for (int wave = 1; wave <= wavesInSector; ++wave) {
            all.insert({known.sector, wave});
        }
    }
    return all;
}

std::string sectorName(int sector) {
    return hasIndex(sectorNames, sector - 1) ? std::string(sectorNames[sector - 1]) : fmt::format("Sector {}", sector);
}

std::string levelTitle(MapSlot slot) {
    return fmt::format("{}, wave {}", sectorName(slot.sector), slot.wave);
}

std::optional<std::string> songOf(MapSlot slot) {
    if (!hasIndex(songNumbers, slot.sector - 1) || !hasIndex(songNumbers[0], slot.wave - 1)) {
        return std::nullopt;
    }
    return fmt::format("RAP{}_MUS", songNumbers[slot.sector - 1][slot.wave - 1]);
}

std::vector<MapEntry> mapsWithSong(const Project& project, std::string_view song) {
    std::vector<MapEntry> maps = listMaps(project);
    std::erase_if(maps, [name = toUpperAscii(song)](const MapEntry& map) { return songOf(map.slot) != name; });
    return maps;
}

} // namespace raptor
