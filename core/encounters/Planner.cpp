#include "core/encounters/Planner.h"

#include "core/edit/ActorEdits.h"

#include <cmath>

namespace raptor::encounters {
namespace {

/// Leaves the modder room for a few more.
constexpr int mostAlive = enemyLimit - 3;
constexpr int breatherRows = 4;

} // namespace

Planner::Planner(const Project& project, const Level& level, const Repertoire& repertoire,
                 const PopulateOptions& options, const Leaning& leaning)
    : project_(project), level_(level), model_(*project.level(options.like)), repertoire_(repertoire), banks_(project),
      habitats_(project), random_(leaning.seed + 0x9E3779B9U * leaning.attempt), leaning_(leaning),
      reachesTop_(options.topRow <= 1), top_(reachesTop_ ? bossApproachRow : options.topRow),
      bottom_(std::min(options.bottomRow, lastHeadRow)) {
    Flight flight(project, level, {.secrets = true});
    const FlightSummary summary = flyToEnd(flight);
    std::ranges::transform(summary.load, alive_.begin(), &FrameLoad::enemies);
    for (const Actor& actor : level.actors()) {
        const CellPos centre = clampToMap(placeOf(actor));
        // The modder's own formations stay readable.
        const CellSet around = CellSet::of(CellRect{centre.column - 1, centre.row - 1, 3, 3});
        for (const CellPos cell : around.cells()) {
            taken_.insert(cell);
        }
        load_[std::clamp(actor.row, 0, mapRows - 1)] += 1;
    }
}

std::vector<Placement> Planner::plan() {
    placeBosses();
    if (top_ <= bottom_) {
        markBreathers();
        placeCarriers();
        placeGroundUnits();
        placeStreams();
    }
    return std::move(placements_);
}

int Planner::countIn(const Level& level, Role role, int top, int bottom) const {
    return static_cast<int>(std::ranges::count_if(level.actors(), [&](const Actor& actor) {
        const EnemyType* type = banks_.type(typeOf(actor));
        return type && role(*type) && actor.row >= top && actor.row <= bottom && !isSecretGate(actor.gate);
    }));
}

double Planner::usualCount(Role role) const {
    return countIn(model_, role, 0, mapRows) * static_cast<double>(rowCount()) / (lastHeadRow - bossApproachRow);
}

bool Planner::place(std::vector<SpawnGroup> groups, CellPos origin, std::span<const int> lives, double density) {
    std::vector<int> alive = alive_;
    for (int number = 0; SpawnGroup & group : groups) {
        const int spawn = frameOfTriggerRow(group.headRow() + origin.row);
        for (Actor& actor : group.actors) {
            actor.column += origin.column;
            actor.row += origin.row;
            const int end = std::min(spawn + lives[number++], lastFlightFrame);
            const auto life = std::span(alive).subspan(spawn, end - spawn + 1);
            std::ranges::for_each(life, [](int& count) { ++count; });
            if (taken_.contains(placeOf(actor)) || std::ranges::max(life) > mostAlive) {
                return false;
            }
        }
    }
    alive_ = std::move(alive);
    for (const SpawnGroup& group : groups) {
        std::ranges::for_each(group.actors, [&](const Actor& actor) { taken_.insert(placeOf(actor)); });
    }
    placements_.push_back({std::move(groups), density});
    return true;
}

void Planner::markBreathers() {
    const auto act = [this] { return shortestAct + below(shortestAct / 2); };
    for (int row = bottom_ - act(); row - breatherRows - shortestAct / 2 >= top_; row -= breatherRows + act()) {
        std::fill_n(&isQuiet_[row - breatherRows + 1], breatherRows, true);
        breathers_.push_back(row - 1);
    }
}

} // namespace raptor::encounters
