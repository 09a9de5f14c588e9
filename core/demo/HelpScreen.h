#pragma once

#include "core/format/Menu.h"

namespace raptor::demo {

inline constexpr std::string_view helpPage = "TEXT_COLOR 160\r\n"
                                             "TEXT_POS 4 4\r\n"
                                             "HOW TO FLY\r\n"
                                             "TEXT_COLOR 0\r\n"
                                             "TEXT_POS 4 22\r\n"
                                             "Steer with the arrow keys, and hold the fire key down.\r\n"
                                             "Depots and tanks pay a bounty, so spare nothing.\r\n"
                                             "TEXT_IMAGE BONUS01_PIC 4 52\r\n"
                                             "TEXT_RIGHT 6\r\n"
                                             "Fly over a plasma cannon to pick it up.\r\n"
                                             "\x1A";

/// A help window with the fields that the game expects of one, and some decorations.
Menu makeHelpScreen();

} // namespace raptor::demo
