#pragma once

#include "core/edit/CellSet.h"
#include "core/edit/SpawnOrder.h"

#include <optional>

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

enum class FormationShape : std::uint8_t { Line, Column, Vee, DiagonalRight, DiagonalLeft };

struct Formation {
    /// The game quits with more than 30 enemies alive.
    static constexpr int maxCount = 30;

    FormationShape shape = FormationShape::Line;
    int count = 3;
    /// Cells from one member to the next.
    int spacing = 1;

    bool operator==(const Formation&) const = default;
};

/// Each member's distance from the head, which comes first. The others are level with it or behind it (further up the
/// map); a line and a V are centred on it. The spacing, and then the count, shrink until the shape fits on the map.
std::vector<CellOffset> formationOffsets(Formation formation);
/// Where placeFormation would put the members, head first.
std::vector<CellPos> formationPlaces(Formation formation, CellPos head);
/// Adds copies of `head` as one group, shifted to fit on the map.
ActorIds placeFormation(Level& level, const Actor& head, Formation formation);

} // namespace raptor
