#pragma once

#include "core/edit/SpawnOrder.h"
#include "core/format/Picture.h"
#include "core/project/Project.h"

#include <optional>

namespace raptor {

/// The most ordinary type that the game can play: a flyer that leaves by itself if there is one, and of `bank` if that
/// has types.
std::optional<TypeRef> findOrdinaryType(const Project& project, int bank);

/// New types go at the end of their bank, so no actor's reference changes.
TypeRef appendType(Project& project, int bank, const EnemyType& type);
/// An unarmed flyer that crosses the screen from top to bottom. It has the named graphic or, with no name, that of an
/// ordinary flyer of this game. Throws if there is no such graphic.
TypeRef newType(Project& project, int bank, std::string_view graphic = {});
/// Such a flyer with a new graphic, and a gun in the middle of its lower edge.
TypeRef newTypeFromArt(Project& project, int bank, std::string_view name, std::span<const Picture> frames);
TypeRef duplicateType(Project& project, TypeRef type);
/// The copy shares the graphic, which the game finds by name in any archive.
TypeRef copyTypeToBank(Project& project, TypeRef type, int bank);
/// Copies many types of `bank` in one pass, to `targetBank`, which may be the same. Returns the copies, in that order.
std::vector<TypeRef> copyTypes(Project& project, int bank, std::span<const int> types, int targetBank);
/// Renumbers the actors of later types in every map. Throws if an actor uses the type, or a map does not decode.
void deleteType(Project& project, TypeRef type);
/// The numbers are those from before any is deleted.
void deleteTypes(Project& project, int bank, std::vector<int> types);
/// Duplicates `type`, and gives the copy to those of the actors that have it. Throws if none does.
TypeRef makeVariant(Project& project, TypeRef type, std::string_view map, const ActorIds& actors);

} // namespace raptor
