#pragma once

#include "core/edit/CellSet.h"
#include "core/edit/SpawnOrder.h"

namespace raptor {

enum class ActorAlignment : std::uint8_t { Left, Centre, Right, Top, Middle, Bottom };
/// Across the map (columns) or along it (rows).
enum class MapAxis : std::uint8_t { Across, Along };
enum class MirrorAbout : std::uint8_t { Map, Selection };

/// Lines the actors up within their own bounds.
void alignActors(Level& level, const ActorIds& ids, ActorAlignment alignment);
/// Spaces the actors evenly between the outermost two.
void spreadActors(Level& level, const ActorIds& ids, MapAxis axis);
/// Changes columns only; useMirroredTypes in MirroredType.h turns the paths round.
void mirrorActors(Level& level, const ActorIds& ids, MirrorAbout about = MirrorAbout::Map);

} // namespace raptor
