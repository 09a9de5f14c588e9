#pragma once

#include "core/edit/CellSet.h"
#include "core/edit/SpawnOrder.h"
#include "core/project/Project.h"

namespace raptor {

enum class FormationShape : std::uint8_t { Line, Column, Vee, DiagonalRight, DiagonalLeft };

struct Formation {
    /// The game quits with more than 30 enemies alive.
    static constexpr int maxCount = 30;

    FormationShape shape = FormationShape::Line;
    int count = 5;
    /// Cells from one member to the next.
    int spacing = 1;

    bool operator==(const Formation&) const = default;
};

/// In place of a gate, for the functions below: the core is Easy, the wings are Medium and the tail is Hard.
inline constexpr int gradedGates = -1;

/// Copies of `head` as one group, shifted to fit on the map. A line and a V are centred on its place, which an even
/// count leaves free. The spacing, and then the count, shrink until the shape fits.
SpawnGroup formationGroup(const Actor& head, Formation formation);

/// Copies of `model` on every `spacing`-th cell of a stroke, in short groups. Staggering moves every other one aside.
std::vector<SpawnGroup> streamGroups(const Actor& model, std::vector<CellPos> stroke, int spacing, bool isStaggered);

/// The groups on the other side of the map, less the members that would stand on one of the originals. Flyers and
/// drivers get a mirrored type, which is added to the game if it has none.
std::vector<SpawnGroup> mirroredTwins(Project& project, std::span<const SpawnGroup> groups);

/// Grading goes group by group, and takes the lone actors together.
void setGates(Level& level, const ActorIds& ids, int gate);

/// The next or previous type of the bank with the same picture, round and round.
TypeRef stepVariant(const Project& project, TypeRef type, int steps);

} // namespace raptor
