#include "core/pilot/Sortie.h"

#include "core/sim/Run.h"

namespace raptor {
namespace {

/// Half a minute, and a quarter of an hour.
constexpr int extraTimeFrames = 700;
constexpr int lastExtraFrame = 21'000;

bool hasBossInView(const Flight& flight) {
    return std::ranges::any_of(flight.enemies(),
                               [](const Enemy& enemy) { return enemy.record().bossflag != 0 && isInView(enemy); });
}

std::vector<Wound> woundsOf(const RunReport& report) {
    std::map<std::pair<int, int>, std::int64_t> sums;
    for (const RunReport::Hit& hit : report.hits) {
        sums[{std::clamp(hit.place.y / tileSize, 0, mapRows - 1), hit.actor}] += hit.damage;
    }
    std::vector<Wound> wounds;
    wounds.reserve(sums.size());
    for (const auto& [where, damage] : sums) {
        if (damage > 0) {
            wounds.push_back({where.first, where.second, damage});
        }
    }
    return wounds;
}

Outcome outcomeAtEnd(const Flight& flight) {
    if (flight.isOver()) {
        return flight.outcome();
    }
    if (!flight.isListFinished()) {
        return Outcome::SpawnStall;
    }
    return flight.enemies().empty() ? Outcome::NeverEnds : Outcome::EnemiesRemain;
}

} // namespace

bool Patience::isUp(const Flight& flight) {
    if (flight.frame() <= lastScrollFrame || flight.isEnding()) {
        return false;
    }
    if (!flight.state().invulnerable) {
        std::int64_t strength = 0;
        for (const Enemy& enemy : flight.enemies()) {
            strength += enemy.strength();
        }
        if (strength < std::exchange(strengthLeft_, strength)) {
            lastFrame_ = std::clamp(flight.frame() + extraTimeFrames, lastPilotFrame, lastExtraFrame);
        }
    }
    return flight.enemies().empty() || flight.frame() >= lastFrame_;
}

Flight startSortie(const Flight& loaded, const Loadout& loadout) {
    Flight flight = loaded;
    flight.takeOver(loadout, {.looks = Looks::Off, .onFault = OnFault::FlyOn});
    return flight;
}

const Fault* fatalFault(const Flight& flight) {
    for (const Fault& fault : flight.log().faults) {
        // That one is the player's doing, and says nothing about the level.
        const bool isExcused = fault.code == FaultCode::PlayerShotOverflow && flight.state().invulnerable;
        if (endsFlight(fault.code) && !isExcused) {
            return &fault;
        }
    }
    return nullptr;
}

Sortie flySortie(const Flight& loaded, const Loadout& loadout, const std::function<Input(const Flight&)>& keysFor,
                 const Effort& effort) {
    Flight flight = startSortie(loaded, loadout);
    if (const Fault* fault = fatalFault(flight)) {
        return {.outcome = Outcome::Failed, .fault = *fault};
    }
    Sortie sortie;
    RunReport report;
    report.record(flight);
    Patience patience;
    while (!flight.isOver() && !patience.isUp(flight) && !effort.isCancelled()) {
        if (!flight.isDying()) {
            sortie.lastRow = rowReached(flight);
        }
        flight.step(keysFor(flight));
        report.record(flight);
        sortie.bossFrames += hasBossInView(flight) ? 1 : 0;
        if (const Fault* fault = sortie.fault ? nullptr : fatalFault(flight)) {
            sortie.fault = *fault;
            if (!loadout.invulnerable) {
                break;
            }
        }
    }
    sortie.outcome = sortie.fault ? Outcome::Failed : outcomeAtEnd(flight);
    if (sortie.outcome == Outcome::EnemiesRemain) {
        std::ranges::transform(flight.enemies(), std::back_inserter(sortie.survivors), &Enemy::actor);
    }
    sortie.lastFrame = flight.frame();
    sortie.wounds = woundsOf(report);
    sortie.damage = report.damage;
    sortie.earnings = report.creditsEarned;
    sortie.enemies = report.enemies;
    sortie.kills = report.kills;
    return sortie;
}

Sortie flySortie(const Flight& loaded, const Loadout& loadout, Pilot pilot, const Effort& effort, InputScript* script) {
    if (script) {
        *script = {.loadout = loadout};
    }
    const auto keysFor = [&](const Flight& flight) {
        const Input keys = pilot.keysFor(flight);
        if (script) {
            script->frames.append(keys);
        }
        return keys;
    };
    return flySortie(loaded, loadout, keysFor, effort);
}

} // namespace raptor
