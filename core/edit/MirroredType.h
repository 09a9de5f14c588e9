#pragma once

#include "core/edit/SpawnOrder.h"
#include "core/project/Project.h"

namespace raptor {

/// The type with left and right exchanged in its path, guns, flames, slanted shots and driving direction. The picture,
/// which is `pictureWidth` wide, stays.
EnemyType mirroredType(const EnemyType& type, int pictureWidth);

/// Whether both play alike. This disregards what the game never reads, the order of guns and flames, and a sideways
/// difference of `mountTolerance` in their places.
bool areEquivalentTypes(const EnemyType& first, const EnemyType& second);

/// A type of the same bank that plays as the mirror image: `type` itself if it is symmetric.
std::optional<TypeRef> findMirroredType(const Project& project, TypeRef type);
TypeRef findOrAddMirroredType(Project& project, TypeRef type);

/// What useMirroredTypes would do, for asking first. Both are 0 if every type is symmetric.
struct MirrorPlan {
    int existingTypes = 0;
    int newTypes = 0;
};

MirrorPlan planMirroredTypes(const Project& project, std::string_view map, const ActorIds& actors);
/// Gives each of the actors its mirrored type. Their places stay; see mirrorActors.
void useMirroredTypes(Project& project, std::string_view map, const ActorIds& actors);

} // namespace raptor
