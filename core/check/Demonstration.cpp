#include "core/check/Demonstration.h"

#include "core/project/Bank.h"
#include "core/sim/Run.h"

namespace raptor::check {
namespace {

constexpr std::string_view survivorCode = "end-needs-survivor";
constexpr TakeOverOptions asTheGame{.looks = Looks::Off, .onFault = OnFault::Stop};
constexpr int shieldsForSale = 5;
/// The ship keeps below its quarry, so that shots have room to strike.
constexpr Pixel standOff{0, 24};

bool isCode(const Problem& problem, FaultCode code) {
    return problem.code == faultName(code);
}

bool isQuarry(const Problem& problem, const Enemy& enemy) {
    return problem.code == survivorCode || enemy.type().ref == problem.type;
}

bool shows(const Problem& problem, const Flight& flight) {
    if (problem.code == survivorCode) {
        return flight.isListFinished() && flight.enemies().empty() && !flight.isEnding() && !flight.isOver();
    }
    const Fault* fault = flight.failure();
    return fault && isCode(problem, fault->code) && fault->tile == problem.tile &&
           (!problem.type ||
            (!fault->actors.empty() && typeOf(flight.mission().actors()[fault->actors.front()].actor) == problem.type));
}

/// The point of the screen that is to be shot at, if there is any yet.
std::optional<Pixel> quarryOf(const Problem& problem, const Flight& flight) {
    if (problem.tile) {
        // The lowest cell with that wreck that the ship can still get beneath.
        for (int y = farWalls.y; y >= 0; y -= tileSize) {
            for (int x = mapLeft + tileSize / 2; x < mapLeft + mapPixelWidth; x += tileSize) {
                const std::optional<CellPos> pos = flight.cellAt({x, y});
                if (pos && flight.ground().isIntact(*pos) && flight.mission().cellAt(*pos).wreckTile == problem.tile) {
                    return Pixel{x, y};
                }
            }
        }
        return std::nullopt;
    }
    const auto found = std::ranges::find_if(flight.enemies(), [&](const Enemy& it) { return isQuarry(problem, it); });
    return found == flight.enemies().end() ? std::nullopt : std::optional(found->middle());
}

Input attack(const Flight& flight, Pixel quarry) {
    constexpr int nearEnough = 4;
    // The ship slides on by about its speed once a key is let go.
    const Pixel way = quarry + standOff - flight.player() - flight.state().ship.velocity;
    return {.left = way.x<-nearEnough, .right = way.x> nearEnough,
            .up = way.y<-nearEnough, .down = way.y> nearEnough,
            .fire = true,
            .megabomb = flight.state().hold.has(Gear::Megabomb) && flight.frame() % 8 == 0};
}

std::optional<InputScript> hunt(const Problem& problem, const Flight& loaded, int megabombs) {
    // The minigun picks its own targets, which may have a fault of their own.
    const Gear special = problem.tile || megabombs > 0 ? Gear::PulseCannon : Gear::Minigun;
    InputScript script{{.items = {Gear::MachineGuns, Gear::MicroMissiles, special}, .invulnerable = true}};
    script.loadout.items.insert(script.loadout.items.end(), megabombs, Gear::Megabomb);
    // Firing any earlier would only use up the megabombs.
    constexpr int survivorsLead = 400;
    const int openFire = problem.code == survivorCode ? *problem.frame - survivorsLead : 0;
    const int lastFrame = problem.code == survivorCode ? *problem.frame : lastFlightFrame;
    Flight flight = startPlay(loaded, script, asTheGame);
    while (!flight.isOver() && flight.frame() < lastFrame) {
        const std::optional<Pixel> quarry = flight.frame() >= openFire ? quarryOf(problem, flight) : std::nullopt;
        const Input input = quarry ? attack(flight, *quarry) : Input{};
        flight.step(input);
        script.frames.append(input);
    }
    return shows(problem, flight) ? std::optional(std::move(script)) : std::nullopt;
}

bool replaysTo(const Problem& problem, const Flight& loaded, const InputScript& script) {
    Flight flight = startPlay(loaded, script, asTheGame);
    while (stepScript(flight, script)) {
    }
    return flight.frame() == script.frames.size() && shows(problem, flight);
}

/// The same flight without the cheat, and with all the protection that the shop sells.
InputScript asMortal(InputScript script) {
    script.loadout.invulnerable = false;
    script.loadout.energy = fullEnergy;
    script.loadout.items.insert(script.loadout.items.end(), shieldsForSale, Gear::PhaseShield);
    return script;
}

} // namespace

bool takesAPlayer(const Problem& problem) {
    const bool isEmptyWreck = isCode(problem, FaultCode::EmptyItem) && problem.tile && problem.fix;
    return problem.script || isEmptyWreck || problem.code == survivorCode || isCode(problem, FaultCode::BadBonus) ||
           isCode(problem, FaultCode::ZeroSizePicture);
}

void demonstrate(Problem& problem, const Flight& loaded) {
    std::optional<InputScript> script = problem.script ? *problem.script : hunt(problem, loaded, 0);
    if (!script) {
        script = hunt(problem, loaded, megabombLimit);
    }
    problem.script = nullptr;
    if (!script) {
        return;
    }
    for (const InputScript& candidate : {asMortal(*script), *script}) {
        if (candidate.frames.size() > 0 && replaysTo(problem, loaded, candidate)) {
            problem.frame = candidate.frames.size();
            problem.script = std::make_shared<const InputScript>(candidate);
            return;
        }
    }
}

} // namespace raptor::check
