#include "core/project/MenuScreens.h"

#include "core/base/Error.h"
#include "core/base/Plural.h"
#include "core/project/ItemKind.h"
#include "core/project/ItemReference.h"
#include "core/project/ItemUses.h"

#include <fmt/format.h>

#include <charconv>

namespace raptor {
namespace {

constexpr ItemId firstMenuScreen{1, 49};

// NOLINTNEXTLINE(readability-function-size): one table
std::vector<MenuScreen> listMenuScreens() {
    using namespace field_kind;
    constexpr FieldOverwrite kept = FieldOverwrite::Nothing;
    constexpr FieldOverwrite newText = FieldOverwrite::Text;
    constexpr FieldOverwrite newItem = FieldOverwrite::Item;
    return {
        {"STORE_SWD",
         "Supply room",
         {{0, icon, "the pilot's portrait", newItem},
          {1, title, "the callsign", newText},
          {2, button, "the previous ware"},
          {3, button, "the next ware"},
          {4, button, "the buying mode", newItem},
          {5, button, "buying or selling", newItem},
          {6, button, "the selling mode", newItem},
          {7, text, "the description", newItem, "ITEM00_TXT"},
          {8, text, "the hint", newText},
          {9, text, "the price", newText},
          {10, text, "the pilot's money", newText},
          {11, text, "the amount's caption", kept, "", 16},
          {12, text, "the price's caption", newText},
          {13, text, "the amount", newText},
          {14, hotArea, "the hint on buying"},
          {15, hotArea, "the hint on the previous ware"},
          {16, hotArea, "the hint on the next ware"},
          {17, hotArea, "the hint on the description"},
          {18, hotArea, "the hint on closing a deal"},
          {19, hotArea, "the hint on selling"},
          {20, hotArea, "leaving"}}},
        {"MAIN_SWD",
         "Title screen and main menu",
         {{1, button, "a new game"},
          {2, button, "loading a game"},
          {3, button, "the options"},
          {4, button, "the ordering pages"},
          {5, button, "the credits"},
          {6, button, "quitting"},
          {7, button, "returning to the game", newItem},
          {8, text, "a caption that is emptied during a game"}}},
        {"SHIPCOMP_SWD",
         "Choice of sector",
         {{0, icon, "the first secret lamp", newItem},
          {1, icon, "the second secret lamp", newItem},
          {2, icon, "the third secret lamp", newItem},
          {3, closeBox, "leaving"},
          {4, button, "Bravo Sector"},
          {5, button, "Tango Sector"},
          {6, button, "unlocking the secret switches"},
          {7, button, "the first secret switch"},
          {8, button, "the second secret switch"},
          {9, button, "the third secret switch"},
          {10, button, "Outer Regions"},
          {11, button, "the auto pilot"}}},
        {"HANGAR_SWD",
         "Hangar",
         {{0, icon, "the flicker", newItem, "HANGP_PIC"},
          {1, text, "the hint", newText},
          {2, hotArea, "flying a mission"},
          {3, hotArea, "the supply room"},
          {4, hotArea, "leaving"},
          {5, hotArea, "saving"}}},
        {"ASK_SWD", "Yes or no question", {{5, title, "the question", newText}, {6, button, "yes"}, {7, button, "no"}}},
        {"LOCKER_SWD", "Locker room (never shown)", {}, false},
        {"REGISTER_SWD",
         "New pilot",
         {{0, icon, "the portrait", newItem},
          {1, input, "typing the name", kept, "", 20},
          {2, input, "typing the callsign", kept, "", 12},
          {3, text, "the hint", newText},
          {4, hotArea, "finishing"},
          {5, hotArea, "the next portrait"},
          {6, hotArea, "the hint on typing"}}},
        {"HELP_SWD",
         "Help",
         {{5, button, "the previous page"},
          {6, button, "the next page"},
          {7, button, "closing"},
          {8, text, "the page", newItem, "HELP1_TXT"},
          {9, text, "the page number", newText}}},
        {"LOAD_SWD",
         "Load game",
         {{1, icon, "the pilot's portrait", newItem},
          {2, button, "the next pilot"},
          {3, button, "the previous pilot"},
          {4, button, "deleting"},
          {5, button, "loading"},
          {6, button, "cancelling"},
          {9, text, "the name", newText},
          {10, text, "the callsign", newText},
          {12, text, "the pilot's money", newText}}},
        {"MSG_SWD", "Message box", {{5, title, "the message", newText}}},
        {"ORDER_SWD", "Order screen"},
        {"CREDIT_SWD", "Credits"},
        {"ASKDIFF_SWD",
         "Choice of difficulty",
         {{6, button, "Training"},
          {7, button, "Rookie"},
          {8, button, "Veteran"},
          {9, button, "Elite"},
          {10, button, "cancelling"}}},
        {"WINGAME_SWD", "Ending", {{2, text, "the story", newItem, "END1_TXT"}}},
        {"OPTS_SWD",
         "Options",
         {{3, icon, "the pointer at the detail", newItem, "POINT_PIC"},
          {4, icon, "the pointer at the music", newItem, "POINT_PIC"},
          {5, icon, "the pointer at the effects", newItem, "POINT_PIC"},
          {6, button, "the level of detail", newText},
          {7, button, "closing"},
          {11, hotArea, "the music's volume, 0 to 127 pixels from its left edge"},
          {12, hotArea, "the effects' volume, 0 to 127 pixels from its left edge"}}},
        {"LOADCOMP_SWD",
         "Loading screen",
         {{9, text, "the sector", newText}, {10, text, "the wave", newText}, {11, hotArea, "the progress bar"}}},
    };
}

/// In the order of their indices.
const std::vector<MenuScreen>& menuScreens() {
    static const std::vector<MenuScreen> screens = listMenuScreens();
    return screens;
}

const MenuScreen* screenByIndex(const Project& project, ItemId id) {
    const int number = id.index - firstMenuScreen.index;
    return id.archive == firstMenuScreen.archive && hasIndex(menuScreens(), number) && isBuiltInIndex(project, id)
               ? &menuScreens()[number]
               : nullptr;
}

bool isHelpPage(const Project& project, ItemId text) {
    const std::optional<ItemId> start = project.locate("STARTHELP");
    const std::optional<ItemId> end = project.locate("ENDHELP");
    return start && end && *start < text && text < *end;
}

} // namespace

const MenuScreen* menuScreenOf(const Project& project, ItemId window) {
    if (kindOf(project, window) != ItemKind::Menu) {
        return nullptr;
    }
    if (const MenuScreen* screen = screenByIndex(project, window)) {
        return screen;
    }
    const auto named = std::ranges::find(menuScreens(), toUpperAscii(project.item(window)->name()), &MenuScreen::name);
    return named == menuScreens().end() ? nullptr : &*named;
}

bool isOpenedByGame(const Project& project, ItemId window) {
    const MenuScreen* screen = screenByIndex(project, window);
    return screen && screen->isOpened;
}

std::string menuTitle(const Project& project, ItemId window) {
    const MenuScreen* screen = menuScreenOf(project, window);
    return screen ? std::string(screen->title) : referenceTo(project, window);
}

const FieldUse* fieldUseOf(const MenuScreen* screen, const Menu& menu, int number) {
    static constexpr FieldUse deltaButton{12, field_kind::button, "Delta Sector"};
    if (!screen || !hasIndex(menu.fields, number)) {
        return nullptr;
    }
    if (screen->name == "SHIPCOMP_SWD" && number == deltaButton.number && menu.fields[number].label.text() == "GAME4") {
        return &deltaButton;
    }
    const auto use = std::ranges::find(screen->uses, number, &FieldUse::number);
    return use == screen->uses.end() ? nullptr : &*use;
}

std::string describeFieldUse(const MenuScreen* screen, const Menu& menu, int number) {
    const FieldUse* use = fieldUseOf(screen, menu, number);
    if (!use) {
        return "A decoration: the game draws it and does nothing else with it.";
    }
    const MenuField& field = menu.fields[number];
    const std::string words = fmt::format("The game uses it for {}.", use->purpose);
    if (use->overwrite == FieldOverwrite::Nothing) {
        return words;
    }
    const bool isText = use->overwrite == FieldOverwrite::Text;
    const std::string what = isText ? "text, with at most " + counted(std::max(field.capacity, 1) - 1, "character")
                             : field.kind == field_kind::text ? "text item"
                                                              : "picture";
    const bool isHidden = isText ? field.kind == field_kind::text && field.drawsItem() : !field.drawsItem();
    return fmt::format("{} It overwrites the {}.{}", words, what, isHidden ? " In this style that does not show." : "");
}

Menu requireMenu(const Project& project, ItemId window) {
    const Item& item = project.requireItem(window);
    return within(referenceTo(project, window), [&] {
        if (const ItemKind kind = kindOf(project, window); kind != ItemKind::Menu) {
            throw Error(fmt::format("this is {}, not a menu window", kindWithArticle(kind)));
        }
        return decodeMenu(item.bytes());
    });
}

std::optional<Menu> menuAt(const Project& project, ItemId window) {
    if (kindOf(project, window) != ItemKind::Menu || itemDamage(project, window)) {
        return std::nullopt;
    }
    return decodeMenu(project.item(window)->bytes());
}

std::optional<ItemId> itemShownBy(const Project& project, MenuPlace place) {
    const std::optional<Menu> menu = menuAt(project, place.window);
    if (!menu || !hasIndex(menu->fields, place.field) || !menu->fields[place.field].drawsItem()) {
        return std::nullopt;
    }
    const std::optional<ItemId> named = project.locate(menu->fields[place.field].picture.text());
    const FieldUse* use = fieldUseOf(menuScreenOf(project, place.window), *menu, place.field);
    return named || !use ? named : project.locate(use->example);
}

std::optional<MenuPlace> builtInPlaceOf(const Project& project, ItemId text) {
    const auto place = [&](std::string_view name, int field) {
        const std::optional<ItemId> window = project.locate(name);
        return window ? std::optional(MenuPlace{*window, field}) : std::nullopt;
    };
    if (kindOf(project, text) != ItemKind::Text) {
        return std::nullopt;
    }
    const std::string_view name = project.item(text)->name();
    if (isHelpPage(project, text)) {
        return place("HELP_SWD", 8);
    }
    if (textNumberOf(name, "ITEM") || textNumberOf(name, "HAR")) {
        return place("STORE_SWD", 7);
    }
    return textNumberOf(name, "END") ? place("WINGAME_SWD", 2) : std::nullopt;
}

std::optional<int> textNumberOf(std::string_view name, std::string_view stem) {
    const std::string upper = toUpperAscii(name);
    if (!upper.starts_with(stem)) {
        return std::nullopt;
    }
    std::uint16_t number = 0;
    const auto [stop, error] = std::from_chars(upper.data() + stem.size(), upper.data() + upper.size(), number);
    return error == std::errc() && std::string_view(stop) == "_TXT" ? std::optional<int>(number) : std::nullopt;
}

} // namespace raptor
