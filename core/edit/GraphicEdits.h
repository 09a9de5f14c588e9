#pragma once

#include "core/format/Picture.h"
#include "core/project/Project.h"

namespace raptor {

// A graphic is the item that a type's `iname` names, and the items after it.

/// The places of the type's `num_frames` pictures, as far as the archive has them. Empty if the name is not found.
std::vector<ItemId> frameIdsOf(const Project& project, const EnemyType& type);
/// Throws if the graphic is missing or a frame does not decode.
std::vector<Picture> decodeFrames(const Project& project, const EnemyType& type);
/// Nothing if the first picture is missing or too short.
std::optional<PictureHeader> graphicHeader(const Project& project, const EnemyType& type);
/// How many pictures the named graphic has, going by the names of the items after it. 0 if it is no sprite.
int graphicLength(const Project& project, std::string_view graphic);
/// How many pictures an animation has from `first` on: those of its name, or an enemy's numbered frames.
int animationLength(const Project& project, ItemId first);

/// The types of all banks that start at the same picture, `type` among them.
std::vector<TypeRef> typesSharingGraphic(const Project& project, TypeRef type);

/// Sets `iname` and `num_frames`, and keeps `rewind` in step: a loop over all pictures stays one.
void setGraphic(EnemyType& type, const ItemName& graphic, int frameCount);

enum class GraphicScope : std::uint8_t {
    /// Every type that shares the graphic gets the new pictures.
    Shared,
    /// Only this type does, in a copy.
    Copy
};

/// Replaces the pictures in place if the scope is Shared and their number is the same. Otherwise it adds a graphic,
/// named after `name` or else after the old one, and points the types at it. Returns the graphic's name.
ItemName replaceGraphic(Project& project, TypeRef type, std::span<const Picture> frames, GraphicScope scope,
                        std::string_view name = {});
/// Appends sprites of one size to the bank's archive, under uniqueGraphicNames. Returns the name of the first.
ItemName addGraphic(Project& project, int bank, std::string_view name, std::span<const Picture> frames);

} // namespace raptor
