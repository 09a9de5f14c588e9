#pragma once

#include "core/terrain/learn/Knowledge.h"

#include <set>

namespace raptor::terrain {

/// The straight pieces of one road, pipe or fence, in both directions and on all grounds. In the order of the bank.
using LineKind = std::vector<TileId>;

/// In the order of the bank.
std::vector<LineKind> findLineKinds(const Knowledge& knowledge, int bank);

/// The straights and corners of the kind that `sample` belongs to. Empty for a shore, or anything else.
std::set<TileId> piecesOfLine(const Knowledge& knowledge, TileId sample);

/// `Right` or `Bottom`, for a straight piece.
inline Side courseOf(const Knowledge& knowledge, TileId straight) {
    return knowledge.openSides[straight][Right] ? Right : Bottom;
}

} // namespace raptor::terrain
