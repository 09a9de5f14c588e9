#include "core/project/Names.h"

#include "core/format/ItemName.h"

#include <fmt/format.h>

#include <charconv>

namespace raptor {
namespace {

std::optional<int> bankBetween(std::string_view name, std::string_view prefix, std::string_view suffix) {
    if (name.size() != prefix.size() + 1 + suffix.size()) {
        return std::nullopt;
    }
    const std::string upper = toUpperAscii(name);
    const int bank = upper[prefix.size()] - '1';
    if (!upper.starts_with(prefix) || !upper.ends_with(suffix) || bank < 0 || bank >= bankCount) {
        return std::nullopt;
    }
    return bank;
}

} // namespace

std::optional<MapSlot> parseMapName(std::string_view name) {
    const std::string upper = toUpperAscii(name);
    if (!upper.starts_with("MAP") || !upper.ends_with("_MAP") || upper.size() < 10) {
        return std::nullopt;
    }
    MapSlot slot{.sector = upper[upper.size() - 5] - '0', .wave = 0};
    std::from_chars(upper.data() + 3, upper.data() + upper.size(), slot.wave);
    if (slot.sector < 0 || slot.sector > 9 || slot.wave < 0 || mapName(slot) != upper) {
        return std::nullopt;
    }
    return slot;
}

std::optional<int> bankOfLibrary(std::string_view name) {
    return bankBetween(name, "SPRITE", "_ITM");
}

std::optional<int> bankOfTileTable(std::string_view name) {
    return bankBetween(name, "FLATSG", "_ITM");
}

std::string mapName(MapSlot slot) {
    return fmt::format("MAP{}G{}_MAP", slot.wave, slot.sector);
}

std::string libraryName(int bank) {
    return fmt::format("SPRITE{}_ITM", bank + 1);
}

std::string tileTableName(int bank) {
    return fmt::format("FLATSG{}_ITM", bank + 1);
}

std::string tileStartName(int bank) {
    return fmt::format("STARTG{}TILES", bank + 1);
}

std::string tileEndName(int bank) {
    return fmt::format("ENDG{}TILES", bank + 1);
}

std::string archiveFileName(int archive) {
    return fmt::format("FILE{:04}.GLB", archive);
}

} // namespace raptor
