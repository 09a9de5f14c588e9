#pragma once

#include "core/format/Menu.h"
#include "core/project/Project.h"

namespace raptor {

/// A field of a window, by its number.
struct MenuPlace {
    ItemId window;
    int field = 0;

    bool operator==(const MenuPlace&) const = default;
};

/// What the game puts into a field, so that editing it has no lasting effect. `Item` is a picture or a text item.
enum class FieldOverwrite : std::uint8_t { Nothing, Text, Item };

/// A field that the executable knows by its number. All others are decorations.
struct FieldUse {
    int number = 0;
    int kind = field_kind::off;
    /// "the price"
    std::string_view purpose;
    FieldOverwrite overwrite = FieldOverwrite::Nothing;
    /// One of the items that the game puts there, for a field that names none.
    std::string_view example;
    /// A larger capacity overflows a buffer of the game's.
    int mostCapacity = mostMenuBytes;
};

/// One of the windows that the executable has.
struct MenuScreen {
    std::string_view name;
    /// "Supply room"
    std::string_view title;
    std::vector<FieldUse> uses;
    bool isOpened = true;

    int leastCount() const { return uses.empty() ? 1 : uses.back().number + 1; }
};

/// By its index in a game with the shipped layout, else by its name. Null for any other item.
const MenuScreen* menuScreenOf(const Project& project, ItemId window);
/// Whether the executable ever opens this very item as a window.
bool isOpenedByGame(const Project& project, ItemId window);
/// That of its screen, or else its name.
std::string menuTitle(const Project& project, ItemId window);

/// Null for a decoration. `screen` may be null.
const FieldUse* fieldUseOf(const MenuScreen* screen, const Menu& menu, int number);
/// Whole sentences: "The game uses it for the price. It overwrites the text, with at most 8 characters."
std::string describeFieldUse(const MenuScreen* screen, const Menu& menu, int number);

/// Throws, naming the item, unless it is a window that decodes.
Menu requireMenu(const Project& project, ItemId window);
/// Nothing in those cases.
std::optional<Menu> menuAt(const Project& project, ItemId window);

/// The picture or text item that a field shows: the one that it names, or else one that the game puts there.
std::optional<ItemId> itemShownBy(const Project& project, MenuPlace place);

/// Where the executable puts a help page, an ending or a text of the supply room. Nothing for any other text.
std::optional<MenuPlace> builtInPlaceOf(const Project& project, ItemId text);

/// The number in a name of `stem`, digits and "_TXT", in any letter case.
std::optional<int> textNumberOf(std::string_view name, std::string_view stem);

} // namespace raptor
