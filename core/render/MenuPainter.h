#pragma once

#include "core/render/TextLayout.h"

namespace raptor {

/// A 320x200 block, with what is wrong with the text that was given for it.
struct TextPreview {
    Picture picture;
    /// By line; at most one of each fault a line.
    std::vector<TextWarning> warnings;
};

/// Whether the game scales this picture to the field, instead of putting it at its own size.
bool isScaledIcon(const MenuField& field, const Item& picture);

/// A window at rest, as the game draws it on a screen of index 0: a 320x200 block. Nothing is focused, and the game has
/// overwritten nothing. It never throws: what is missing or damaged is left out.
Picture drawMenu(const Project& project, const Menu& menu);

/// The same, with the bytes of a text item laid out in one field, as when the game puts it there.
TextPreview drawMenuWithText(const Project& project, const Menu& menu, int field, ByteView text);

} // namespace raptor
