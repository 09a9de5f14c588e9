#include "core/project/Sounds.h"

#include "core/base/Error.h"

#include <algorithm>

namespace raptor {
namespace {

struct Purpose {
    std::string_view prefix;
    std::string_view text;
};

/// The first whose prefix fits is taken. Only the levels' and the death song are known from the game's tables; the
/// rest is what the names say.
constexpr auto songPurposes = std::to_array<Purpose>({
    {"APOGEE_", "Publisher's logo"},
    {"RINTRO_", "Intro"},
    {"MAINMENU_", "Main menu"},
    {"HANGAR_", "Hangar"},
    {"BOSS", "Boss theme"},
    {"RAP5_", "The player's death"},
    {"RAP", "Level music"},
});

constexpr auto effectPurposes = std::to_array<Purpose>({
    {"THEME_", "Theme"},
    {"EXPLO", "Explosion"},
    {"GEXPLO_", "Ground explosion"},
    {"BONUS_", "Bonus"},
    {"CRASH_", "Collision"},
    {"DOOR_", "Door"},
    {"FLYBY_", "Fly-by"},
    {"EGRAB_", "Energy grab"},
    {"GUN_", "Gun"},
    {"JETSND_", "Jet engine"},
    {"LASER_", "Laser"},
    {"MISSLE_", "Missile"},
    {"SWEP_", "Special weapon"},
    {"TURRET_", "Turret"},
    {"WARN_", "Warning"},
    {"BOSS_", "Boss hum"},
    {"HIT_", "Hit"},
    {"ESHOT_", "Enemy shot"},
});

std::vector<SoundEntry> listSounds(const Project& project, bool (*isWanted)(std::string_view), int distance,
                                   std::span<const Purpose> purposes) {
    std::vector<SoundEntry> entries;
    for (const ItemId id : project.ids()) {
        if (const std::string_view name = project.item(id)->name(); isWanted(name) && project.item(id + distance)) {
            const std::string upper = toUpperAscii(name);
            const auto purpose =
                std::ranges::find_if(purposes, [&](const Purpose& each) { return upper.starts_with(each.prefix); });
            entries.push_back({std::string(name), id + distance, purpose == purposes.end() ? "" : purpose->text});
        }
    }
    return entries;
}

} // namespace

bool isSongName(std::string_view name) {
    return toUpperAscii(name).ends_with("_MUS");
}

bool isEffectName(std::string_view name) {
    return toUpperAscii(name).ends_with("_FX");
}

std::vector<SoundEntry> listSongs(const Project& project) {
    return listSounds(project, isSongName, 0, songPurposes);
}

std::vector<SoundEntry> listEffects(const Project& project) {
    return listSounds(project, isEffectName, digitalEffectDistance, effectPurposes);
}

std::optional<ItemId> digitalEffectOf(const Project& project, ItemId id) {
    for (const ItemId marker : {id, id + -digitalEffectDistance}) {
        const Item* item = project.item(marker);
        if (item && isEffectName(item->name()) && project.item(marker + digitalEffectDistance)) {
            return marker + digitalEffectDistance;
        }
    }
    return std::nullopt;
}

InstrumentBank instrumentBankOf(const Project& project) {
    const Item* item = project.item(instrumentBankName);
    if (!item) {
        throw Error(instrumentBankName, "the game has no instrument bank, so its songs cannot be played");
    }
    return within(instrumentBankName, [&] { return decodeInstrumentBank(item->bytes()); });
}

} // namespace raptor
