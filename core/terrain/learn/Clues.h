#pragma once

#include "core/terrain/learn/Corpus.h"

namespace raptor::terrain {

/// What speaks for one tile in a hidden cell.
struct Clues {
    /// The logarithm of its share of the game's cells.
    float frequency = 0;
    /// The logarithm of how much likelier the four neighbours make it. This goes through tiles that share a neighbour,
    /// so it covers pairs that were never seen.
    float analogy = 0;
    /// The steps in colour along its four edges.
    float gap = 0;
    /// The logarithm of the votes of places whose 5×5 surroundings resemble these: in the game, and in this level.
    float lookalikes = 0;
    float ownLookalikes = 0;
    /// How many of the four neighbours, and of the other cells of the 5×5, hold it.
    float beside = 0;
    float nearby = 0;
};

/// For every tile. `corpus` hides `pos`.
std::vector<Clues> gatherClues(const Catalogue& tiles, const Corpus& corpus, CellPos pos);

} // namespace raptor::terrain
