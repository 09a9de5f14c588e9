#pragma once

#include "tests/support/SmallGame.h"

namespace raptor::test {

/// smallGame() with placeholders for the menus and fonts that a play test asks for.
inline Project startableGame() {
    Project game = smallGame();
    for (const char* name : {"MAIN_SWD", "HANGAR_SWD", "SHIPCOMP_SWD", "FONT1_FNT"}) {
        game.append(1, std::array{makeItem(name, {0})});
    }
    return game;
}

} // namespace raptor::test
