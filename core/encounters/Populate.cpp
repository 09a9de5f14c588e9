#include "core/encounters/Populate.h"

#include "core/base/Error.h"
#include "core/encounters/Draft.h"
#include "core/project/Edits.h"
#include "core/sim/Mission.h"

#include <fmt/format.h>

#include <cmath>

namespace raptor {
namespace {

using encounters::Figures;
using encounters::tunedDifficulties;

/// A layout gets another try if its danger is further than this from the aim, or its number of actors from the model's.
/// Both are logarithms.
constexpr std::pair worstGoodMiss{0.17, 0.3};
constexpr int mostLayouts = 4;

void requireFlyable(const Project& project, std::string_view map) {
    if (!Mission(project, requireLevel(project, map), {}).loadFaults().empty()) {
        throw Error(map, "the game cannot load this level; fix its errors first");
    }
}

Figures dangersOfRows(const Project& project, std::string_view map, int topRow, int bottomRow, const Effort& effort) {
    Figures dangers{};
    std::ranges::transform(tunedDifficulties, dangers.begin(), [&](Difficulty difficulty) {
        return encounters::dangerOfRows(project, map, difficulty, topRow, bottomRow, effort);
    });
    return dangers;
}

/// Where the model is harmless, its mean has to do.
Figures dangersOfModel(const Project& project, const PopulateOptions& options, const Effort& effort) {
    Figures dangers = dangersOfRows(project, options.like, options.topRow, options.bottomRow, effort);
    if (dangers[2] == 0) {
        dangers = dangersOfRows(project, options.like, 0, mapRows - 1, effort);
        for (double& danger : dangers) {
            danger *= (options.bottomRow - options.topRow + 1.0) / mapRows;
        }
    }
    return dangers;
}

} // namespace

std::optional<Population> populate(const Project& project, std::string_view map, const PopulateOptions& options,
                                   const Effort& effort) {
    if (options.topRow < 0 || options.topRow > options.bottomRow || options.bottomRow >= mapRows) {
        throw Error(map, fmt::format("rows {} to {} are not on the map", options.topRow, options.bottomRow));
    }
    requireFlyable(project, map);
    requireFlyable(project, options.like);
    // Nobody knows how many ratings it will take, so each does a share of what is left.
    double left = 1;
    const auto advance = [&](double share) {
        left *= 1 - share;
        if (options.progress) {
            options.progress(static_cast<int>(100 * (1 - left)));
        }
    };
    advance(0);
    const encounters::Repertoire repertoire = encounters::gatherRepertoire(project, options.like, effort);
    advance(0.1);
    const Figures models = dangersOfModel(project, options, effort);
    advance(0.15);
    const double strength = std::array{0.7, 1.0, 1.4}[static_cast<std::size_t>(options.challenge)];
    const Figures aims{models[0] * strength, models[1] * strength, models[2] * strength};
    const double present =
        encounters::dangerOfRows(project, map, Difficulty::Elite, options.topRow, options.bottomRow, effort);
    const double room = 1 - present / (aims[2] + 1);
    const bool isFull = room < worstGoodMiss.first / 2;
    const double usualDensity = isFull ? 0 : room * std::sqrt(strength);

    std::optional<Population> best;
    std::pair leastMiss{std::numeric_limits<double>::max(), 0.0};
    encounters::Leaning leaning{.seed = options.seed, .streams = strength, .bosses = strength};
    for (; leaning.attempt < (isFull ? 1 : mostLayouts) && leastMiss > worstGoodMiss; ++leaning.attempt) {
        encounters::Planner planner(project, requireLevel(project, map), repertoire, options, leaning);
        encounters::Draft draft(project, map, options, effort, planner.plan(), usualDensity);
        const Figures dangers = draft.tune(aims, [&] { advance(0.15); });
        if (effort.isCancelled()) {
            return std::nullopt;
        }
        Population population = draft.population();
        double lack = 0;
        for (std::size_t index = 0; index < dangers.size(); ++index) {
            population.dangers[index] = {tunedDifficulties[index], dangers[index], models[index], aims[index]};
            lack = std::ranges::max(lack, std::log((aims[index] + 1) / (dangers[index] + 1)), {},
                                    [](double value) { return std::abs(value); });
        }
        const double crowding = std::log((draft.density() + 0.1) / (usualDensity + 0.1));
        if (const std::pair miss{std::max(std::abs(lack), worstGoodMiss.first), std::abs(crowding)}; miss < leastMiss) {
            leastMiss = miss;
            best = std::move(population);
        }
        leaning.streams *= std::exp(lack + crowding);
        leaning.bosses *= std::exp(2 * lack + crowding / 2);
    }
    advance(1);
    return best;
}

} // namespace raptor
