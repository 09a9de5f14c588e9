#include "core/terrain/solve/Solver.h"

#include "core/terrain/solve/Outlook.h"

#include <algorithm>

namespace raptor::terrain {
namespace {

constexpr int candidatesPerCell = 64;
/// A tile or a partial answer that is worse than the best by more than two seams is dropped.
constexpr int margin = 2 * seamCost;

/// A choice of tiles for the cells so far.
struct Partial {
    /// What it has cost, plus the outlook for the cells that are left.
    int cost = 0;
    int parent = 0;
    /// The last tile chosen in each column, while a later cell still touches it. Partials that agree in these have
    /// the same future.
    std::array<Choice, mapColumns> front{};
    Choice choice = noChoice;
};

struct Extension {
    int cost = 0;
    int parent = 0;
    Choice choice = noChoice;

    auto operator<=>(const Extension&) const = default;
};

/// Beam search through the cells in reading order.
class Beam {
public:
    Beam(const Choices& choices, const Outlook& outlook, int width)
        : choices_(choices), outlook_(outlook), width_(width), steps_{{Partial{}}}, noCosts_(choices.paddedSize()) {}

    void advance(const Outlook::Node& node) {
        std::vector<Extension> extensions = extend(node);
        const int considered = std::min(countOf(extensions), 4 * width_);
        std::ranges::nth_element(extensions, extensions.begin() + considered - 1);
        extensions.resize(considered);
        std::ranges::sort(extensions);

        std::vector<Partial> next;
        const int column = node.pos.column;
        for (const Extension& extension : extensions) {
            Partial partial{extension.cost, extension.parent, steps_.back()[extension.parent].front, extension.choice};
            partial.front[column] =
                node.neighbours[Right] >= 0 || node.neighbours[Bottom] >= 0 ? extension.choice : noChoice;
            if (node.neighbours[Left] >= 0 && outlook_.nodes()[node.neighbours[Left]].neighbours[Bottom] < 0) {
                partial.front[column - 1] = noChoice;
            }
            if (countOf(next) < width_ && std::ranges::find(next, partial.front, &Partial::front) == next.end()) {
                next.push_back(partial);
            }
        }
        steps_.push_back(std::move(next));
    }

    void writeBest(Grid& grid) const {
        int index = 0;
        for (int step = countOf(steps_) - 1; step > 0; --step) {
            grid.set(outlook_.nodes()[step - 1].pos, choices_.tileOf(steps_[step][index].choice));
            index = steps_[step][index].parent;
        }
    }

private:
    /// The real costs of the edge with an earlier cell, whose estimate is then taken out of `cost`.
    std::span<const Cost> settle(const Outlook::Node& node, Side side, const Partial& partial, int& cost) const {
        if (node.neighbours[side] < 0) {
            return noCosts_;
        }
        const Outlook::Node& earlier = outlook_.nodes()[node.neighbours[side]];
        const Choice choice = partial.front[earlier.pos.column];
        cost -= earlier.beyond[opposite(side)][choice];
        return choices_.costs(choice, opposite(side));
    }

    std::vector<Extension> extend(const Outlook::Node& node) const {
        std::vector<RatedChoice> candidates = cheapest(outlook_.total(node), candidatesPerCell, margin);
        for (auto& [cost, choice] : candidates) {
            cost = node.own[choice] + node.beyond[Right][choice] + node.beyond[Bottom][choice];
        }

        std::vector<Extension> extensions;
        int limit = INT32_MAX;
        for (int parent = 0; parent < countOf(steps_.back()); ++parent) {
            const Partial& partial = steps_.back()[parent];
            int sofar = partial.cost;
            const std::span<const Cost> left = settle(node, Left, partial, sofar);
            const std::span<const Cost> top = settle(node, Top, partial, sofar);
            for (const auto [cost, choice] : candidates) {
                if (const int sum = sofar + cost + left[choice] + top[choice]; sum <= limit) {
                    extensions.push_back({sum, parent, choice});
                    limit = std::min(limit, sum + seamCost);
                }
            }
        }
        return extensions;
    }

    const Choices& choices_;
    const Outlook& outlook_;
    int width_;
    std::vector<std::vector<Partial>> steps_;
    std::vector<Cost> noCosts_;
};

} // namespace

bool solve(const Choices& choices, const Wishes& wishes, const CellSet& area, const Thoroughness& effort, Grid& grid) {
    const auto proceed = [&](double passes) { return !effort.proceed || effort.proceed(passes / (effort.sweeps + 1)); };
    Outlook outlook(choices, wishes, area, grid);
    for (int sweep = 0; sweep < effort.sweeps; ++sweep) {
        if (!proceed(sweep)) {
            return false;
        }
        outlook.sweep();
    }
    Beam beam(choices, outlook, effort.beam);
    const int cells = countOf(outlook.nodes());
    for (int cell = 0; cell < cells; ++cell) {
        if (cell % mapColumns == 0 && !proceed(effort.sweeps + static_cast<double>(cell) / cells)) {
            return false;
        }
        beam.advance(outlook.nodes()[cell]);
    }
    beam.writeBest(grid);
    return true;
}

} // namespace raptor::terrain
