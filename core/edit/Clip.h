#pragma once

#include "core/edit/SpawnOrder.h"
#include "core/edit/TilePattern.h"
#include "core/project/Project.h"

namespace raptor {

/// A piece of a level, for the clipboard and for stamps. Either part may be empty.
struct Clip {
    /// Its top left corner is the clip's origin.
    TilePattern pattern;
    /// Columns and rows count from the origin. Ids mean nothing here and are 0.
    std::vector<SpawnGroup> groups;

    bool isEmpty() const { return groups.empty() && pattern.isEmpty(); }
    int actorCount() const;
    /// From the origin, round the pattern and the actors.
    CellRect bounds() const;
    bool operator==(const Clip&) const = default;
};

/// The place on the map that copyClip takes as the origin: pasting there puts everything where it was.
CellPos clipOrigin(const Level& level, const CellSet& area, const ActorIds& actors);
/// For the actors that stand on `area`, pass actorsOn(level, area).
Clip copyClip(const Level& level, const CellSet& area, const ActorIds& actors);
/// Where a clip's origin goes for it to be centred on a cell.
CellPos centredOrigin(const Clip& clip, CellPos cell);
/// Tiles that fall off the map are left out; the actors are shifted together to fit. Returns their ids.
ActorIds pasteClip(Level& level, const Clip& clip, CellPos origin);

/// Moves the tiles of `area`, leaving `background` behind, and `actors` with them. The offset is cut short so that
/// nothing leaves the map; the one that was used is returned.
CellOffset moveArea(Level& level, const CellSet& area, const ActorIds& actors, CellOffset offset, Cell background);
/// Fills `area` with `background` and deletes `actors`.
void eraseArea(Level& level, const CellSet& area, const ActorIds& actors, Cell background);

/// Takes out the actors whose enemy type this game lacks, and returns their number.
int dropForeignActors(Clip& clip, const Project& project);
/// Throws if the clip uses a tile or an enemy type that this game does not have, as one from another game may.
void validateClip(const Clip& clip, const Project& project);

} // namespace raptor
