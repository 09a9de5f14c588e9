#pragma once

#include "core/format/Menu.h"
#include "tests/support/SmallGame.h"

namespace raptor::test {

/// A window of hot areas side by side.
inline Bytes menuOfAreas(int count, int first) {
    constexpr int width = 20;
    Menu menu;
    menu.w = screenWidth;
    menu.h = screenHeight;
    menu.first = first;
    for (int number = 0; number < count; ++number) {
        MenuField field;
        field.kind = field_kind::hotArea;
        field.x = number * width;
        field.w = width;
        field.h = width;
        menu.append(field);
    }
    return encodeMenu(menu);
}

/// smallGame() with plain versions of the menus, and a placeholder for the font, that a play test asks for.
inline Project startableGame() {
    Project game = smallGame();
    game.append(1, std::array{makeItem("MAIN_SWD", menuOfAreas(9, 1)), makeItem("HANGAR_SWD", menuOfAreas(6, 2)),
                              makeItem("SHIPCOMP_SWD", menuOfAreas(12, 4)), makeItem("FONT1_FNT", {0})});
    return game;
}

} // namespace raptor::test
