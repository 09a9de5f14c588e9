#pragma once

#include "core/project/MenuScreens.h"

namespace raptor {

/// Where the game shows a text: a text field of a window.
struct TextPage {
    Menu menu;
    int field = 0;
    /// Nothing if the window is made up.
    std::optional<ItemId> window;
    /// False for a text that DOS prints or the game only reads. It is previewed all the same, but gets no warnings.
    bool isDrawnByGame = true;
};

/// A black screen that is one text field.
TextPage blankTextPage(std::string_view font = "FONT2_FNT");

/// The field that the executable puts the text into, or else the first that names it, or else a blank page.
TextPage textPageOf(const Project& project, ItemId text);

} // namespace raptor
