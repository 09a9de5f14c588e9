#include "core/sim/Timeline.h"

#include "core/project/Bank.h"

namespace raptor {
namespace {

constexpr int checkpointSpacing = 128;
/// The first row of all triggers early, so its enemies start higher up than any others.
constexpr int testRow = lastHeadRow - 1;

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

Level testLevel(const Project& project, TypeRef type, int column) {
    Level level;
    level.cells.fill(plainGround(project, type.bank));
    level.setActors(std::array{Actor{.type = type.type, .column = column, .row = testRow, .bank = type.bank}});
    return level;
}

} // namespace

Timeline::Timeline(Project project, std::string_view map, FlightOptions options)
    : Timeline(Flight(std::move(project), map, std::move(options))) {}

Timeline::Timeline(Project project, const Level& level, FlightOptions options)
    : Timeline(Flight(std::move(project), level, std::move(options))) {}

Timeline::Timeline(Flight flight) {
    do {
        record(flight);
    } while (flight.step());
}

Timeline::Timeline(const Flight& loaded, InputScript script, TakeOverOptions options) : script_(std::move(script)) {
    Flight flight = startPlay(loaded, script_, options);
    Flight before = loaded;
    do {
        record(before);
    } while (before.frame() < flight.frame() && before.step());
    script_.start = flight.startFrame();
    script_.frames.truncate(longestReplay);
    checkpoints_.push_back(flight);
    summary_.outcome = flight.outcome();
    report_.record(flight);
    while (advance(flight)) {
        record(flight);
        report_.record(flight);
    }
}

void Timeline::record(const Flight& flight) {
    summary_.record(flight);
    if (flight.frame() % checkpointSpacing == 0) {
        checkpoints_.push_back(flight);
    }
}

bool Timeline::advance(Flight& flight) const {
    return flight.isPlayed() ? stepScript(flight, script_) : flight.step();
}

Flight Timeline::at(int frame) const {
    frame = std::clamp(frame, 0, lastFrame());
    Flight flight = *std::prev(std::ranges::upper_bound(checkpoints_, frame, {}, &Flight::frame));
    while (flight.frame() < frame) {
        advance(flight);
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
        if (!advance(flight)) {
            break;
        }
        if (flight.frame() == script_.start) {
            flight = at(script_.start);
        }
    }
    return path;
}

Timeline testFlight(const Project& project, TypeRef type, int column, FlightOptions options) {
    return {project, testLevel(project, type, column), std::move(options)};
}

Run testRun(const Project& project, TypeRef type, int column, const Loadout& loadout, FlightOptions options) {
    return Run(Flight(project, testLevel(project, type, column), std::move(options)),
               {loadout, startFrameForRow(testRow)});
}

} // namespace raptor
