#pragma once

#include "core/base/Notes.h"
#include "core/format/Picture.h"
#include "core/project/ItemKind.h"

namespace raptor {

/// Nothing for a damaged picture, which an import may well be meant to mend.
std::optional<Picture> currentPicture(const Item& item);

/// Whether they are sprites or blocks makes no difference.
bool hasSamePixels(const Picture& one, const Picture& other);
bool isWhollyClear(const Picture& picture);
/// A rectangle that lies within the picture, as a sprite.
Picture partOf(const Picture& picture, int left, int top, int width, int height);

/// Throws unless a tile is 32x32, and any other picture fits the game's screen.
void requirePictureFits(ItemKind kind, int width, int height);
/// The same for new art for this item, which may also keep the size that it has.
void requireReplacementFits(const Project& project, ItemId id, int width, int height);

/// A tile is a block, and any other picture stays a sprite or a block, as it was. The item keeps its bytes if no pixel
/// differs. Returns what the user should know of the change.
Notes replacePicture(Project& project, ItemId id, Picture picture);

/// The same for the first of `ids`, all or nothing. Among several, a wholly clear frame leaves a tile or a damaged
/// picture as it is. Items of other kinds are passed over. Throws if there are more frames than items.
Notes replacePictures(Project& project, std::span<const ItemId> ids, std::span<const Picture> frames);

} // namespace raptor
