#pragma once

#include "core/format/Palette.h"
#include "core/format/Picture.h"
#include "core/project/Project.h"

namespace raptor {

// None of these moves an item. Each leaves the project as it was if it throws, or if nothing would differ.

/// Keeps the item's name and flags, and takes any data that fits the archive.
void replaceRawData(Project& project, ItemId id, Bytes data);
/// Each keeps its name, flags and place.
void swapRawData(Project& project, ItemId first, ItemId second);

/// Why a new last item of that archive cannot have this name; nothing if it can. A name is 1 to 15 ASCII characters
/// without spaces, and is new to the game, unless it repeats that of the archive's last picture to add a frame.
std::optional<std::string> newItemNameFault(const Project& project, int archive, std::string_view name);
ItemId appendItem(Project& project, int archive, std::string_view name, Bytes data, bool encrypted);

/// `index` is 0..255, and each channel 0..63.
void setPaletteColour(Project& project, ItemId palette, int index, Colour colour);

/// `text` is UTF-8, as for textToItem(). It may have lines that the game cannot show; previewText() warns of those.
void setText(Project& project, ItemId id, std::string_view text);

/// Makes the cutscene that `anyFrame` belongs to show these 320x200 screens, one for each frame that it has.
void replaceCutscene(Project& project, ItemId anyFrame, std::span<const Picture> screens);

} // namespace raptor
