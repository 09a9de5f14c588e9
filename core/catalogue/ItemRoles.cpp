#include "core/catalogue/ItemRoles.h"

#include "core/project/Campaign.h"
#include "core/project/ItemKind.h"
#include "core/project/ItemUses.h"
#include "core/project/MenuScreens.h"
#include "core/project/Sounds.h"
#include "core/sim/BuiltInPictures.h"

#include <fmt/format.h>

namespace raptor {
namespace {

using RoleMap = std::map<ItemId, std::string>;

/// By how a name starts, for items that no window names.
constexpr auto rolesByName = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"PALETTE_DAT", "The game's colours"},
    {"GENMIDI_OP2", "Instruments of FM music"},
    {"DMXGUS_INI", "Instruments of the Gravis Ultrasound"},
    {"ATENTION_TXT", "Notice at start-up"},
    {"LASTSCR", "Exit screen"},
    {"CURSOR_PIC", "Mouse pointer"},
    {"APOGEE_PIC", "Publisher's logo"},
    {"POGPAL_DAT", "Publisher's logo: colours"},
    {"CYGNUS_PIC", "Developer's logo"},
    {"CYGPAL_DAT", "Developer's logo: colours"},
    {"TAIWARN_PIC", "Warning at start-up"},
    {"TAIPAL_DAT", "Warning at start-up: colours"},
    {"CHASE_AGX", "Intro: the chase"},
    {"SHIPSD", "Intro: the ship from the side"},
    {"PILOT_AGX", "Intro: the pilot"},
    {"EXPLO_AGX", "Intro: the explosion"},
    {"DOWN_AGX", "The player's death: going down"},
    {"SDEATH_AGX", "The player's death: the crash"},
    {"LANDING_AGX", "Landing after a wave"},
    {"GAME1END_AGX", "Ending: Bravo Sector"},
    {"GAME2END_AGX", "Ending: Tango Sector"},
    {"GAME3END_AGX", "Ending: Outer Regions"},
    {"WMALE", "Pilot's portrait"},
    {"WFEMALE", "Pilot's portrait"},
    {"WFMALE", "Pilot's portrait"},
    {"BMALE", "Pilot's portrait"},
    {"BFEMALE", "Pilot's portrait"},
    {"BFMALE", "Pilot's portrait"},
    {"HANGP_PIC", "Hangar: the flicker"},
    {"HAROLD_PIC", "Supply room: the shopkeeper"},
    {"BUYLGT_PIC", "Supply room: buying mode, lit"},
    {"BUYDRK_PIC", "Supply room: buying mode, dark"},
    {"SELLGT_PIC", "Supply room: selling mode, lit"},
    {"SELLDRK_PIC", "Supply room: selling mode, dark"},
    {"BUYITEM_PIC", "Supply room: the buy button"},
    {"SELLITEM_PIC", "Supply room: the sell button"},
    {"LIGHTON_PIC", "Choice of sector: a lit lamp"},
    {"SLIDE_PIC", "Options: a volume slider"},
    {"POINT_PIC", "Options: the pointer"},
});

std::string roleOfText(const Project& project, ItemId id) {
    const std::optional<MenuPlace> place = builtInPlaceOf(project, id);
    if (!place) {
        return {};
    }
    const std::string_view name = project.item(id)->name();
    const std::optional<int> ware = textNumberOf(name, "ITEM");
    const std::optional<int> ending = textNumberOf(name, "END");
    const std::string subject = ware && *ware < wareCount   ? std::string(factsOf(static_cast<Gear>(*ware)).name)
                                : ending                    ? (*ending == 0 ? "Training" : sectorName(*ending))
                                : textNumberOf(name, "HAR") ? "the shopkeeper's words"
                                                            : "a page";
    return fmt::format("{}: {}", menuTitle(project, place->window), subject);
}

std::string roleByName(const Project& project, ItemId id) {
    const std::string name = toUpperAscii(project.item(id)->name());
    for (const auto& [start, role] : rolesByName) {
        if (name.starts_with(start)) {
            return std::string(role);
        }
    }
    switch (kindOf(project, id)) {
    case ItemKind::Menu: return menuScreenOf(project, id) ? "Menu window: " + menuTitle(project, id) : "";
    case ItemKind::Text: return roleOfText(project, id);
    case ItemKind::Recording: return "Demo flight of the title screen";
    case ItemKind::SpriteLibrary: return fmt::format("Enemy types of bank {}", bankOfLibrary(name).value() + 1);
    case ItemKind::TileTable: return fmt::format("Tile table of bank {}", bankOfTileTable(name).value() + 1);
    default: return {};
    }
}

void addPictureRoles(RoleMap& roles, const Project& project) {
    const auto add = [&](std::string_view family, std::span<const BuiltInPictures> members) {
        for (int member = 0; member < countOf(members); ++member) {
            const auto& [first, count, own] = members[member];
            const std::string_view name = own.empty() ? factsOf(static_cast<Gear>(member)).name : own;
            for (ItemId id = first; id < first + count && isBuiltInIndex(project, id); ++id.index) {
                if (std::string& role = roles[id]; role.empty()) {
                    role = fmt::format("{}: {}", family, name);
                } else if (!role.ends_with(name)) {
                    role += fmt::format(" and {}", name);
                }
            }
        }
    };
    add("The player", std::array{builtin::ship, builtin::nightShip});
    add("The player's shot", builtin::playerShots);
    add("Enemy shot", builtin::enemyShots);
    add("Pickup", builtin::pickups);
    add("Effect", builtin::effects);
    add("Effect", builtin::glows);
    add("Display", builtin::display);
}

} // namespace

RoleMap itemRoles(const Project& project) {
    RoleMap roles;
    addPictureRoles(roles, project);
    const auto add = [&](ItemId id, std::string role) {
        if (!role.empty()) {
            roles.try_emplace(id, std::move(role));
        }
    };
    for (const MapEntry& map : listMaps(project)) {
        add(map.id, levelTitle(map.slot));
    }
    for (const SoundEntry& song : listSongs(project)) {
        add(song.id, std::string(song.purpose));
    }
    for (const SoundEntry& effect : listEffects(project)) {
        for (int back = 0; back <= digitalEffectDistance && !effect.purpose.empty(); ++back) {
            add(effect.id + -back, fmt::format("Sound: {}", effect.purpose));
        }
    }
    for (const ItemId id : project.ids()) {
        add(id, project.item(id)->name().empty() ? "" : roleByName(project, id));
    }
    return roles;
}

} // namespace raptor
