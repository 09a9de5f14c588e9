#pragma once

#include "core/base/Screen.h"
#include "core/project/Project.h"

namespace raptor {

/// Where and how the game shows a text.
struct TextPage {
    /// The name of a font item.
    std::string font = "FONT2_FNT";
    /// The text's window on the screen. Commands count from its top left, where the pen starts.
    PixelBox area{0, 0, screenWidth, screenHeight};
    /// The pen's colour until a TEXT_COLOR.
    std::uint8_t colour = 80;
    /// False for a text that DOS prints or the game only reads. It is previewed all the same, but gets no warnings.
    bool isDrawnByGame = true;
};

/// The help screen, the supply room, an ending, the credits or the order form, by the item's name and place. Any other
/// text gets the whole screen.
TextPage textPageOf(const Project& project, ItemId text);

} // namespace raptor
