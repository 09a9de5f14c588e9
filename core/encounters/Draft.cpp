#include "core/encounters/Draft.h"

#include "core/base/Error.h"
#include "core/check/Checker.h"
#include "core/edit/ActorEdits.h"
#include "core/pilot/Rating.h"
#include "core/project/Edits.h"

#include <cmath>

namespace raptor::encounters {
namespace {

constexpr int mostTriesOfADial = 6;
/// As a logarithm. The noise of sixteen flights is about as large.
constexpr double nearEnough = 0.08;
/// Every gate keeps a share of the actors, so that the groups stay mixed.
constexpr double leastShare = 0.15;
constexpr double mostShare = 0.9;

} // namespace

double dangerOfRows(const Project& project, std::string_view map, Difficulty difficulty, int topRow, int bottomRow,
                    const Effort& effort) {
    const std::vector<Actor> actors = requireLevel(project, map).actors();
    const Rating rating = rate(project, map, difficulty, Skill::Regular, usualSeeds, effort).value_or(Rating());
    std::int64_t damage = 0;
    for (const Sortie& flight : rating.flights) {
        for (const Wound& wound : flight.wounds) {
            const int row =
                std::clamp(hasIndex(actors, wound.actor) ? actors[wound.actor].row : wound.row, 0, mapRows - 1);
            damage += row >= topRow && row <= bottomRow ? wound.damage : 0;
        }
    }
    return static_cast<double>(damage) / usualSeeds;
}

Draft::Draft(const Project& project, std::string_view map, const PopulateOptions& options, const Effort& effort,
             std::vector<Placement> placements, double firstDensity)
    : project_(project), map_(map), options_(options), effort_(effort), placements_(std::move(placements)),
      dials_{0.6, 0.72, firstDensity} {
    for (const Problem& problem : checkLevel(project, map)) {
        if (problem.severity == Severity::Error) {
            oldErrors_.insert(problem.code);
        }
    }
}

Figures Draft::tune(const Figures& aims, const std::function<void()>& onRating) {
    const auto cleanUp = [this] {
        const std::size_t before = placements_.size();
        while (!effort_.isCancelled() && withdrawFaulty()) {
        }
        return placements_.size() < before;
    };
    Figures dangers{};
    cleanUp();
    do {
        const double fullest = placements_.empty() ? 0 : std::ranges::max(placements_, {}, &Placement::density).density;
        dangers[2] = turnDial(2, aims[2], 0, std::max(fullest + 0.01, 0.0), onRating);
        dangers[1] = turnDial(1, aims[1], leastShare, mostShare, onRating);
        dangers[0] = turnDial(0, aims[0], leastShare, mostShare, onRating);
    } while (cleanUp());
    return dangers;
}

Population Draft::population() const {
    const Level& level = requireLevel(project_, map_);
    std::vector<SpawnGroup> groups;
    for (const Placement& placement : placements_) {
        if (placement.density >= dials_[2]) {
            continue;
        }
        for (std::size_t number = 0; SpawnGroup group : placement.groups) {
            for (Actor& actor : placement.grades.empty() ? std::span<Actor>() : group.actors) {
                const double grade = placement.grades[number++];
                actor.gate = grade < dials_[0] * dials_[1] ? gate::easy : grade < dials_[1] ? gate::medium : gate::hard;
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
    if (!groups.empty()) {
        population.added = appendGroups(population.level, std::move(groups));
    }
    return population;
}

Project Draft::edited(const Level& level) const {
    Project project = project_;
    editLevel(project, map_, [&](Level& stored) { stored = level; });
    return project;
}

double Draft::turnDial(std::size_t index, double aim, double least, double most,
                       const std::function<void()>& onRating) {
    struct Sample {
        double setting = 0;
        double danger = 0;
        /// The logarithm of the aim over the danger.
        double lack = 0;
    };
    std::optional<Sample> best;
    std::optional<Sample> under;
    std::optional<Sample> over;
    double& dial = dials_[index];
    dial = std::clamp(dial, least, most);
    for (int tries = 0; tries < mostTriesOfADial; ++tries) {
        const double danger = dangerOfRows(edited(population().level), map_, tunedDifficulties[index], options_.topRow,
                                           options_.bottomRow, effort_);
        onRating();
        const Sample sample{dial, danger, std::log((aim + 1) / (danger + 1))};
        best = best && std::abs(best->lack) <= std::abs(sample.lack) ? best : sample;
        (sample.lack > 0 ? under : over) = sample;
        dial = under && over ? std::lerp(under->setting, over->setting, under->lack / (under->lack - over->lack))
                             : std::clamp(dial * std::exp(std::clamp(sample.lack, -1.0, 1.0)), least, most);
        if (std::abs(sample.lack) < nearEnough || dial == sample.setting || effort_.isCancelled()) {
            break;
        }
    }
    dial = best->setting;
    return best->danger;
}

bool Draft::withdrawFaulty() {
    const Population trial = population();
    const std::vector<Actor> actors = trial.level.actors();
    for (const Problem& problem :
         trial.added.empty() ? std::vector<Problem>() : checkLevel(edited(trial.level), map_)) {
        std::set<CellPos> blamed;
        for (const int number : problem.actors) {
            if (hasIndex(actors, number) && trial.added.contains(actors[number].id)) {
                blamed.insert(placeOf(actors[number]));
            }
        }
        if (problem.code == "bank-mix") {
            throw Error(map_, "the game cannot mix its enemies with the model's, which are from another bank");
        }
        if (blamed.empty() && problem.severity == Severity::Error && !oldErrors_.contains(problem.code)) {
            throw Error(map_, "more enemies would bring an error to light: " + problem.message);
        }
        // A level that ends early is only waiting for its other rows.
        if (blamed.empty() || problem.severity == Severity::Note || problem.code == "ends-early") {
            continue;
        }
        // The last to be placed matters least. No two placements share a cell.
        const auto isBlamed = [&](const Actor& actor) { return blamed.contains(placeOf(actor)); };
        const auto culprit = std::find_if(placements_.rbegin(), placements_.rend(), [&](const Placement& placement) {
            return placement.density < dials_[2] &&
                   std::ranges::any_of(
                       placement.groups,
                       [&](const SpawnGroup& group) { return std::ranges::any_of(group.actors, isBlamed); });
        });
        placements_.erase(std::next(culprit).base());
        return true;
    }
    return false;
}

} // namespace raptor::encounters
