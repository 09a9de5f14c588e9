#pragma once

#include "core/project/MenuScreens.h"

#include <functional>

namespace raptor {

enum class MenuHarm : std::uint8_t {
    /// The game quits, crashes or corrupts its memory.
    Certain,
    /// It may crash, or shows or does the wrong thing.
    Possible,
};

/// One way in which a window is unsafe for the game.
struct MenuFault {
    /// "menu-first-field"; docs/manual/problems.md lists them all.
    std::string_view code;
    MenuHarm harm = MenuHarm::Certain;
    /// Nothing for the window as a whole.
    std::optional<int> field;
    /// A clause that names the field: "field 3 names the font X, which this game lacks, so the game quits".
    std::string message;
    /// Empty unless one is safe. It may be applied to a later state of the window.
    std::function<void(Menu&)> cure;
    /// The cure changes nothing that the user sees, so every edit applies it.
    bool isCuredByEdits = false;
};

/// What would go wrong if the game opened `menu` as the item `window`.
std::vector<MenuFault> findMenuFaults(const Project& project, ItemId window, const Menu& menu);

} // namespace raptor
