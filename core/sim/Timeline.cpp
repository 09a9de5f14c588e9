#include "core/sim/Timeline.h"

#include "core/project/Bank.h"

namespace raptor {
namespace {

constexpr int checkpointSpacing = 128;

Cell plainGround(const Project& project, int preferredBank) {
    const Banks banks(project);
    for (const int number : {preferredBank, 0}) {
        const Bank* bank = banks.at(number);
        for (int tile = 0; bank && tile < bank->tileCount(); ++tile) {
            if (!bank->tileTable()->isDestructible(tile)) {
                return Cell::of(tile, number);
            }
        }
    }
    return {};
}

} // namespace

Timeline::Timeline(Project project, std::string_view map, FlightOptions options)
    : Timeline(Flight(std::move(project), map, std::move(options))) {}

Timeline::Timeline(Project project, const Level& level, FlightOptions options)
    : Timeline(Flight(std::move(project), level, std::move(options))) {}

Timeline::Timeline(Flight flight) {
    do {
        summary_.record(flight);
        if (flight.frame() % checkpointSpacing == 0) {
            checkpoints_.push_back(flight);
        }
    } while (flight.step());
}

Flight Timeline::at(int frame) const {
    frame = std::clamp(frame, 0, lastFrame());
    Flight flight = checkpoints_[frame / checkpointSpacing];
    while (flight.frame() < frame) {
        flight.step();
    }
    return flight;
}

std::vector<Pixel> Timeline::pathOverGround(int actor) const {
    std::vector<Pixel> path;
    if (!hasIndex(summary_.actors, actor) || !summary_.actors[actor].spawnFrame) {
        return path;
    }
    Flight flight = at(*summary_.actors[actor].spawnFrame);
    while (const Enemy* enemy = flight.enemyOf(actor)) {
        path.push_back(screenToMap(enemy->box().centre(), flight.frame()));
        if (!flight.step()) {
            break;
        }
    }
    return path;
}

Timeline testFlight(const Project& project, TypeRef type, int column, FlightOptions options) {
    Level level;
    level.cells.fill(plainGround(project, type.bank));
    // The first row of all triggers early, so its enemies start higher up than any others.
    level.setActors(std::array{Actor{.type = type.type, .column = column, .row = lastHeadRow - 1, .bank = type.bank}});
    return {project, level, std::move(options)};
}

} // namespace raptor
