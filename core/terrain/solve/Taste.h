#pragma once

#include "core/terrain/learn/Knowledge.h"
#include "core/terrain/solve/Solver.h"

namespace raptor::terrain {

/// Makes wishes: for tiles that look like a given thumbnail and are usual in a given level, with some chance mixed in
/// so that variants take turns. The chance depends only on the seed, the cell and the tile.
class Taste {
public:
    /// The choices are the tiles of `banks` and of the banks that `style` uses.
    Taste(const Knowledge& knowledge, const Grid& style, BankSet banks, std::uint32_t seed);

    const Choices& choices() const { return choices_; }

    /// Whatever the look.
    Wish usual(CellPos pos) const;
    /// `strength` 4 weighs a wholly different colour about like half a seam.
    Wish resembling(CellPos pos, const Thumbnail& look, int strength) const;
    /// Keeps the cell's tile in `level` unless it stops fitting; then prefers one like `look`. Walls stand against
    /// anything, so unless `mayBuild`, open land gets none: they would fence in every seam that has no transition.
    Wish keeping(const Grid& level, CellPos pos, const Thumbnail& look, bool mayBuild) const;

private:
    const Knowledge& knowledge_;
    const Choices& choices_;
    std::uint32_t seed_;
    Wish rarity_;
};

} // namespace raptor::terrain
