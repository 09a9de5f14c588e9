#include "core/encounters/Populate.h"

#include "core/base/Error.h"
#include "core/check/Checker.h"
#include "core/encounters/Layout.h"
#include "core/pilot/Rating.h"
#include "core/project/Edits.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace raptor {
namespace {

using encounters::Placement;

constexpr std::array tunedDifficulties{Difficulty::Rookie, Difficulty::Veteran, Difficulty::Elite};
/// A figure for each of them.
using Figures = std::array<double, 3>;

constexpr int roughRounds = 3;
constexpr int roughSeeds = 5;
constexpr int mostTuningRounds = 9;
/// As a logarithm: about 12%.
constexpr double nearEnough = 0.115;

/// The damage done by the actors of some rows.
Figures dangersOf(const Project& project, const Level& level, int topRow, int bottomRow, int seeds,
                  const Effort& effort) {
    const std::vector<Actor> actors = level.actors();
    Figures dangers{};
    for (std::size_t index = 0; index < dangers.size(); ++index) {
        const Flight loaded(project, level, {.difficulty = tunedDifficulties[index]});
        const Rating rating = rate(loaded, {}, seeds, effort).value_or(Rating());
        for (const Sortie& flight : rating.flights) {
            for (const Wound& wound : flight.wounds) {
                const int row = hasIndex(actors, wound.actor) ? actors[wound.actor].row : wound.row;
                if (const int onMap = std::clamp(row, 0, mapRows - 1); onMap >= topRow && onMap <= bottomRow) {
                    dangers[index] += static_cast<double>(wound.damage) / seeds;
                }
            }
        }
    }
    return dangers;
}

/// The level with the placements up to Elite's density, graded so that the lower difficulties get their own.
Population realise(const Level& level, const std::vector<Placement>& placements, const Figures& densities) {
    std::vector<SpawnGroup> groups;
    for (const Placement& placement : placements) {
        if (placement.density >= densities[2]) {
            continue;
        }
        for (std::size_t number = 0; SpawnGroup group : placement.groups) {
            for (Actor& actor : placement.grades.empty() ? std::span<Actor>() : group.actors) {
                const double grade = placement.grades[number++] * densities[2];
                actor.gate = grade < densities[0] ? gate::easy : grade < densities[1] ? gate::medium : gate::hard;
            }
            groups.push_back(std::move(group));
        }
    }
    // The level ends only if its last row spawns something, on every difficulty.
    const auto last = std::ranges::min_element(groups, {}, &SpawnGroup::headRow);
    if (last != groups.end() && (level.groups.empty() || last->headRow() < level.groups.back().headRow())) {
        std::ranges::min_element(last->actors, {}, &Actor::gate)->gate = gate::easy;
    }
    Population population{level};
    population.added = appendGroups(population.level, std::move(groups));
    return population;
}

/// Takes out placements until the checker finds no new error, nor a warning that they cause. False if there was none.
bool withdrawFaulty(Project project, std::string_view map, std::vector<Placement>& placements, const Figures& densities,
                    const Effort& effort) {
    const Level level = requireLevel(project, map);
    std::map<std::string, int> before;
    for (const Problem& problem : checkLevel(project, map)) {
        before[problem.code] += problem.severity == Severity::Error ? 1 : 0;
    }
    bool withdrew = false;
    for (bool isClean = false; !isClean && !effort.isCancelled(); withdrew |= !isClean) {
        const Population trial = realise(level, placements, densities);
        editLevel(project, map, [&](Level& edited) { edited = trial.level; });
        const std::vector<Actor> actors = trial.level.actors();
        std::map<std::string, int> excused = before;
        isClean = true;
        for (const Problem& problem : trial.added.empty() ? std::vector<Problem>() : checkLevel(project, map)) {
            std::set<CellPos> blamed;
            for (const int number : problem.actors) {
                if (hasIndex(actors, number) && trial.added.contains(actors[number].id)) {
                    blamed.insert({actors[number].column, actors[number].row});
                }
            }
            const bool isNewError = problem.severity == Severity::Error && --excused[problem.code] < 0;
            if (!isNewError &&
                (problem.severity != Severity::Warning || blamed.empty() || problem.code == "ends-early")) {
                continue;
            }
            if (problem.code == "bank-mix") {
                throw Error(map, "the game cannot mix its enemies with the model's, which are from another bank");
            }
            // The last to be placed matters least. No two placements share a cell.
            const auto culprit = std::find_if(placements.rbegin(), placements.rend(), [&](const Placement& placement) {
                const auto isBlamed = [&](const Actor& it) {
                    return blamed.empty() || blamed.contains({it.column, it.row});
                };
                return placement.density < densities[2] &&
                       std::ranges::any_of(
                           placement.groups,
                           [&](const auto& group) { return std::ranges::any_of(group.actors, isBlamed); });
            });
            if (culprit == placements.rend()) {
                throw Error(map, problem.message);
            }
            placements.erase(std::next(culprit).base());
            isClean = false;
            break;
        }
    }
    return withdrew;
}

const Level& requireFlyable(const Project& project, std::string_view map) {
    const Level& level = requireLevel(project, map);
    if (!Mission(project, level, {}).loadFaults().empty()) {
        throw Error(map, "the game cannot load this level; fix its errors first");
    }
    return level;
}

} // namespace

std::optional<Population> populate(const Project& project, std::string_view map, const PopulateOptions& options,
                                   const Effort& effort) {
    const int top = options.topRow;
    const int bottom = options.bottomRow;
    if (top < 0 || top > bottom || bottom >= mapRows) {
        throw Error(map, fmt::format("rows {} to {} are not on the map", top, bottom));
    }
    const Level& level = requireFlyable(project, map);
    const Level& model = requireFlyable(project, options.like);
    const auto report = [&](int percent) {
        if (options.progress) {
            options.progress(percent);
        }
    };
    report(0);
    const encounters::Repertoire repertoire = encounters::gatherRepertoire(project, options.like, effort);
    report(10);
    Figures models = dangersOf(project, model, top, bottom, usualSeeds, effort);
    if (models[2] == 0) {
        // The model is empty there, so its mean will have to do.
        models = dangersOf(project, model, 0, mapRows - 1, usualSeeds, effort);
        std::ranges::for_each(models, [&](double& danger) { danger *= (bottom - top + 1.0) / mapRows; });
    }
    if (effort.isCancelled()) {
        return std::nullopt;
    }
    const double strength = std::array{0.7, 1.0, 1.4}[static_cast<std::size_t>(options.challenge)];
    std::vector<Placement> placements = encounters::layOut(project, level, repertoire, options, strength);
    const Figures present = dangersOf(project, level, top, bottom, roughSeeds, effort);
    const double room = std::clamp(1 - present[2] / (models[2] * strength + 1), 0.0, 1.0) * std::sqrt(strength);
    const double fullest =
        std::accumulate(placements.begin(), placements.end(), 0.0,
                        [](double most, const Placement& it) { return std::max(most, it.density + 0.01); });

    Figures densities = {0.42 * room, 0.7 * room, room < nearEnough ? 0 : room};
    Figures bestDensities{};
    Figures bestDangers{};
    double leastMiss = std::numeric_limits<double>::max();
    for (int round = 0; round < mostTuningRounds && leastMiss > nearEnough && !effort.isCancelled(); ++round) {
        report(25 + 70 * round / mostTuningRounds);
        const bool isRough = round < roughRounds;
        const Figures dangers = dangersOf(project, realise(level, placements, densities).level, top, bottom,
                                          isRough ? roughSeeds : usualSeeds, effort);
        double miss = 0;
        Figures next{};
        for (std::size_t index = 0; index < next.size(); ++index) {
            const double error = std::log((models[index] * strength + 1) / (dangers[index] + 1));
            miss = std::max(miss, std::abs(error));
            next[index] = densities[index] * std::exp(std::clamp(error * (isRough ? 0.8 : 0.6), -0.6, 0.6));
        }
        if (!isRough && miss < leastMiss) {
            std::tie(leastMiss, bestDensities, bestDangers) = std::tie(miss, densities, dangers);
        }
        // Every gate keeps a share, so that the groups stay mixed.
        next[2] = std::min(next[2], fullest);
        next[1] = std::min(next[1], 0.92 * next[2]);
        next[0] = std::min(next[0], 0.85 * next[1]);
        if (std::exchange(densities, next) == next && !isRough) {
            break;
        }
    }

    report(95);
    const bool withdrew = withdrawFaulty(project, map, placements, bestDensities, effort);
    Population population = realise(level, placements, bestDensities);
    const Figures reached =
        withdrew ? dangersOf(project, population.level, top, bottom, usualSeeds, effort) : bestDangers;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        population.dangers[index] = {tunedDifficulties[index], reached[index], models[index], models[index] * strength};
    }
    report(100);
    return effort.isCancelled() ? std::nullopt : std::optional(std::move(population));
}

} // namespace raptor
