#pragma once

#include "core/terrain/learn/Knowledge.h"

namespace raptor::terrain {

/// The straight pieces of one road, pipe or fence, in both directions and on all grounds. In the order of the bank.
using LineKind = std::vector<TileId>;

/// In the order of the bank.
std::vector<LineKind> findLineKinds(const Knowledge& knowledge, int bank);

/// `Right` or `Bottom`, for a straight piece.
inline Side courseOf(const Knowledge& knowledge, TileId straight) {
    return knowledge.openSides[straight][Right] ? Right : Bottom;
}

} // namespace raptor::terrain
