#pragma once

#include "core/edit/TilePattern.h"
#include "core/terrain/learn/Knowledge.h"

#include <set>

namespace raptor::terrain {

/// The straight pieces of one road, pipe or fence, in both directions and on all grounds. In the order of the bank.
using LineKind = std::vector<TileId>;

/// In the order of the bank.
std::vector<LineKind> findLineKinds(const Knowledge& knowledge, int bank);

/// Its straights and corners.
std::set<TileId> piecesOfLine(const Knowledge& knowledge, const LineKind& kind);

/// A stretch of two verges with only `plain` between them, if it is greyish and the levels lay it as a road.
std::optional<TilePattern> roadOf(const Knowledge& knowledge, const Plain& plain);

/// `Right` or `Bottom`, for a straight piece.
inline Side courseOf(const Knowledge& knowledge, TileId straight) {
    return knowledge.openSides[straight][Right] ? Right : Bottom;
}

} // namespace raptor::terrain
