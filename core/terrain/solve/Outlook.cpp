#include "core/terrain/solve/Outlook.h"

#include <algorithm>

namespace raptor::terrain {
namespace {

/// Only a cell's likeliest tiles speak for it.
constexpr int speakers = 192;

/// `into[i] = combine(into[i], from[i])`, in blocks of a fixed size, which compilers vectorise without being asked.
template <typename Value, typename Combine>
void combineInto(std::vector<Value>& into, std::span<const Cost> from, Combine combine) {
    Value* const target = into.data();
    for (std::size_t start = 0; start < from.size(); start += lane) {
        std::array<Cost, lane> block;
        std::copy_n(&from[start], lane, block.begin());
        for (int i = 0; i < lane; ++i) {
            target[start + i] = static_cast<Value>(combine(target[start + i], block[i]));
        }
    }
}

std::int16_t leastOf(const Wish& costs) {
    std::array<std::int16_t, lane> least;
    least.fill(INT16_MAX);
    for (std::size_t start = 0; start < costs.size(); start += lane) {
        for (int i = 0; i < lane; ++i) {
            least[i] = std::min(least[i], costs[start + i]);
        }
    }
    return std::ranges::min(least);
}

} // namespace

std::vector<RatedChoice> cheapest(const Wish& costs, int count, int margin) {
    // The costs are small whole numbers, so counting them finds the cut without sorting all.
    const int least = leastOf(costs);
    std::vector<int> starts(margin + 2);
    for (const int cost : costs) {
        if (cost - least <= margin) {
            ++starts[cost - least + 1];
        }
    }
    int cut = 0;
    for (; cut <= margin && starts[cut] < count; ++cut) {
        starts[cut + 1] += starts[cut];
    }
    std::vector<RatedChoice> result(std::min(count, starts[cut]));
    for (int choice = 0; choice < countOf(costs); ++choice) {
        const int excess = costs[choice] - least;
        if (excess < cut && starts[excess] < count) {
            result[starts[excess]++] = {excess, static_cast<Choice>(choice)};
        }
    }
    return result;
}

Outlook::Outlook(const Choices& choices, const Wishes& wishes, const CellSet& area, const Grid& grid)
    : choices_(choices) {
    const std::vector<CellPos> cells = area.cells();
    const auto rowMajor = [](CellPos pos) { return std::pair{pos.row, pos.column}; };
    for (const CellPos pos : cells) {
        Node& node = nodes_.emplace_back(Node{pos, wishes.at(pos)});
        for (const Side side : allSides) {
            const CellPos next = pos + stepTo(side);
            node.beyond[side].resize(choices.paddedSize());
            node.neighbours[side] = -1;
            if (area.contains(next)) {
                node.neighbours[side] =
                    static_cast<int>(std::ranges::lower_bound(cells, rowMajor(next), {}, rowMajor) - cells.begin());
            } else if (grid.at(next) != noTile) {
                combineInto(node.own, choices.costs(choices.choiceOf(grid.at(next)), opposite(side)), std::plus{});
            }
        }
    }
}

Wish Outlook::total(const Node& node) const {
    Wish sum = node.own;
    for (const std::vector<Cost>& costs : node.beyond) {
        combineInto(sum, costs, std::plus{});
    }
    return sum;
}

void Outlook::tell(const Node& node, std::array<Side, 2> sides) {
    const std::vector<RatedChoice> likeliest = cheapest(total(node), speakers, 3 * worstCost);
    for (const Side side : sides) {
        if (node.neighbours[side] < 0) {
            continue;
        }
        // Half goes along the row and half along the column; what the neighbour said is not echoed back.
        const auto shareOf = [&](RatedChoice rated) { return rated.cost / 2 - node.beyond[side][rated.choice]; };
        const int least = shareOf(std::ranges::min(likeliest, {}, shareOf));
        std::vector<Cost>& news = nodes_[node.neighbours[side]].beyond[opposite(side)];
        std::ranges::fill(news, worstCost);
        for (const RatedChoice speaker : likeliest) {
            const auto excess = static_cast<Cost>(std::min<int>(shareOf(speaker) - least, worstCost));
            if (excess < worstCost) {
                combineInto(news, choices_.costs(speaker.choice, side), [excess](Cost best, Cost edge) {
                    return std::min(best, static_cast<Cost>(edge + excess));
                });
            }
        }
    }
}

void Outlook::sweep() {
    for (const Node& node : nodes_) {
        tell(node, {Right, Bottom});
    }
    for (auto node = nodes_.rbegin(); node != nodes_.rend(); ++node) {
        tell(*node, {Left, Top});
    }
}

} // namespace raptor::terrain
