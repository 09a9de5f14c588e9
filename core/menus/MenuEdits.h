#pragma once

#include "core/project/MenuScreens.h"

#include <functional>

namespace raptor {

// Each edit throws, and leaves the project as it was, if the window would get a fault of MenuFaults.h that it did not
// have. Boxes and points are on the screen.

/// Hands `change` the decoded window, and stores the result.
void editMenu(Project& project, ItemId window, const std::function<void(Menu&)>& change);

/// One of menuNumbers() or menuFieldNumbers(), within its range.
void setMenuNumber(Project& project, ItemId window, std::int32_t Menu::* number, int value);
void setFieldNumber(Project& project, MenuPlace place, std::int32_t MenuField::* number, int value);

/// The item must exist. A plain style gives way to the picture; with an empty name, the picture's style to the plain.
void setMenuPicture(Project& project, ItemId window, std::string_view name);
/// The same, with a text item for a text field. A field that had the size of its picture takes that of the new one.
void setFieldPicture(Project& project, MenuPlace place, std::string_view name);
void setFieldFont(Project& project, MenuPlace place, std::string_view name);
/// One line of UTF-8. The room for it grows as needed.
void setFieldText(Project& project, MenuPlace place, std::string_view text);

enum class HotAreas : std::uint8_t { Stay, Follow };

/// Moves or resizes a field. The edges of the hot areas over it can move as its own do.
void placeField(Project& project, MenuPlace place, PixelBox box, HotAreas hotAreas = HotAreas::Follow);

/// Appends a text, an icon, a panel or any other kind of field, lettered like the window's others, and returns its
/// number. `content` is an icon's picture, which sets its size, and any other's text.
int addDecoration(Project& project, ItemId window, int kind, Pixel at, std::string_view content = {});
/// Refuses a field that the game uses. One that comes before such a field is switched off, so that none is renumbered.
void removeDecoration(Project& project, MenuPlace place);

/// The fields under a point, the smallest first, which is the one that a click should pick. None is switched off.
std::vector<int> fieldsAt(const Menu& menu, Pixel at);
/// The hot areas that lie on a field and have about its size.
std::vector<int> hotAreasOver(const Menu& menu, int field);

} // namespace raptor
