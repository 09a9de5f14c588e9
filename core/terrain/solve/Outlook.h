#pragma once

#include "core/terrain/solve/Solver.h"

namespace raptor::terrain {

/// Estimates, for each tile in each cell of an area, what it would cost the rest of the area. This is how a cell learns
/// that it must start a shore for water two rows further on. (Sequential tree-reweighted message passing.)
class Outlook {
public:
    struct Node {
        CellPos pos;
        /// The wish, plus the edges with cells outside the area.
        Wish own;
        /// Indices of nodes; -1 outside the area.
        std::array<int, 4> neighbours{};
        /// The cost beyond each side, for each tile here.
        std::array<std::vector<Cost>, 4> beyond;
    };

    Outlook(const Choices& choices, const Wishes& wishes, const CellSet& area, const Grid& grid);

    /// Row by row.
    const std::vector<Node>& nodes() const { return nodes_; }
    /// Each tile's own cost and those beyond all four sides.
    Wish total(const Node& node) const;
    /// Passes news down the area and up again.
    void sweep();

private:
    void tell(const Node& node, std::array<Side, 2> sides);

    const Choices& choices_;
    std::vector<Node> nodes_;
};

using Choice = std::int16_t;
inline constexpr Choice noChoice = -1;

struct RatedChoice {
    int cost = 0;
    Choice choice = noChoice;
};

/// Up to `count` tiles within `margin` of the cheapest, cheapest first, with their costs above it.
std::vector<RatedChoice> cheapest(const Wish& costs, int count, int margin);

} // namespace raptor::terrain
