#include "core/pilot/Setbacks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace raptor {
namespace {

constexpr int mostActorsNamed = 3;

/// The keys, by falling value.
std::vector<int> ranked(const std::map<int, double>& weights) {
    std::vector<int> actors;
    for (const auto& entry : weights) {
        actors.push_back(entry.first);
    }
    std::ranges::stable_sort(actors, std::greater{}, [&](int actor) { return weights.at(actor); });
    return actors;
}

/// "actors 7, 31 and 32", or "actors 7, 31, 32 and 5 more". There must be some.
std::string actorsPhrase(std::span<const int> actors) {
    if (actors.size() == 1) {
        return fmt::format("actor {}", actors.front());
    }
    const int rest = countOf(actors) - mostActorsNamed;
    return rest > 0 ? fmt::format("actors {} and {} more", fmt::join(actors.first(mostActorsNamed), ", "), rest)
                    : fmt::format("actors {} and {}", fmt::join(actors.first(actors.size() - 1), ", "), actors.back());
}

std::string deathsPhrase(std::span<const Setbacks::Death> deaths) {
    const int top = deaths.front().row;
    const int bottom = deaths.back().row;
    const std::string where =
        top == bottom ? fmt::format("died on row {}", top) : fmt::format("died on rows {} to {}", top, bottom);
    std::map<int, double> blame;
    for (const Setbacks::Death& death : deaths) {
        for (const Culprit& culprit : death.culprits) {
            blame[culprit.actor] += culprit.share;
        }
    }
    std::vector<int> worst = ranked(blame);
    worst.resize(std::min(countOf(worst), mostActorsNamed));
    return worst.empty() ? where : fmt::format("{}, mostly to {}", where, actorsPhrase(worst));
}

} // namespace

Setbacks::Setbacks(std::span<const Sortie> flights) {
    std::map<int, double> outlasted;
    for (const Sortie& flight : flights) {
        if (flight.fault && (!fault || flight.fault->frame < fault->frame)) {
            fault = flight.fault;
        } else if (flight.outcome == Outcome::Died) {
            // The ship may have been higher up a moment before.
            deaths.push_back({flight.lastRow, culpritsOf({&flight, 1}, 0, flight.lastRow + stretchRows - 1)});
        } else if (flight.outcome == Outcome::SpawnStall || flight.outcome == Outcome::NeverEnds) {
            deadEnd = flight.outcome;
            hasNoEnemies = flight.enemies == 0;
        }
        for (const int actor : flight.survivors) {
            ++outlasted[actor];
        }
    }
    std::ranges::stable_sort(deaths, {}, &Death::row);
    survivors = ranked(outlasted);
}

std::string Setbacks::describe() const {
    std::vector<std::string> parts;
    if (fault && fault->frame == 0) {
        parts.push_back(fmt::format("the level does not load ({})", faultName(fault->code)));
    } else if (fault) {
        parts.push_back(fmt::format("the game would quit in frame {} ({})", fault->frame, faultName(fault->code)));
    }
    if (!deaths.empty()) {
        parts.push_back(deathsPhrase(deaths));
    }
    if (!survivors.empty()) {
        parts.push_back(actorsPhrase(survivors) + " stayed alive");
    }
    if (deadEnd) {
        parts.push_back(fmt::format("{}the level did not end ({})", hasNoEnemies ? "no enemy appears, so " : "",
                                    outcomeName(*deadEnd)));
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

} // namespace raptor
