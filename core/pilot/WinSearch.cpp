#include "core/pilot/WinSearch.h"

namespace raptor {
namespace {

constexpr int plainAttempts = 6;

// The retrying search keeps a few flights, tries several ways on from each, and keeps the best of those.
constexpr int keptFlights = 4;
constexpr int triesEach = 5;
constexpr int legFrames = 48;

struct Attempt {
    Sortie sortie;
    InputScript script;
};

struct Branch {
    Flight flight;
    Pilot pilot;
    Patience patience;
    InputTrack keys;
    bool isLost = false;

    bool isWon() const { return !isLost && flight.outcome() == Outcome::Complete; }

    void flyLeg() {
        for (int frame = 0; frame < legFrames && !isLost && !flight.isOver(); ++frame) {
            const Input input = pilot.keysFor(flight);
            keys.append(input);
            flight.step(input);
            isLost = flight.isDying() || fatalFault(flight) || (!flight.isOver() && patience.isUp(flight));
        }
    }

    /// Mostly what the ship can still take, and a little for wearing the enemies down.
    std::int64_t promise() const {
        const PlayState& state = flight.state();
        const int spareShields = std::max(state.hold.count(Gear::PhaseShield) - 1, 0);
        std::int64_t points = state.energy + state.hold.shieldLevel() + fullEnergy * spareShields;
        for (int weapon = 0; weapon < weaponCount; ++weapon) {
            const auto gear = static_cast<Gear>(weapon);
            points += gear != Gear::Megabomb && state.hold.has(gear) ? 20 : 0;
        }
        for (const Pickup& pickup : state.pickups) {
            points += isMoney(pickup.gear) ? 0 : 10;
        }
        std::int64_t strengthLeft = 0;
        for (const Enemy& enemy : flight.enemies()) {
            strengthLeft += std::max(enemy.strength(), 0);
        }
        return 12 * points - strengthLeft;
    }
};

/// The keys of a win, or else of the flight that lasted longest.
InputTrack searchWithRetries(const Flight& loaded, const Loadout& loadout, const Effort& effort) {
    std::vector<Branch> kept{{startSortie(loaded, loadout), Pilot(Skill::Ace, 0)}};
    for (int seed = plainAttempts;; seed += keptFlights * triesEach) {
        std::vector<Branch> tries;
        for (const Branch& branch : kept) {
            tries.insert(tries.end(), triesEach, branch);
        }
        const bool isDone = effort.share(countOf(tries), [&](int index) {
            tries[index].pilot.reseed(seed + index);
            tries[index].flyLeg();
        });
        if (const auto won = std::ranges::find_if(tries, &Branch::isWon); won != tries.end()) {
            return won->keys;
        }
        if (!isDone || std::ranges::all_of(tries, &Branch::isLost)) {
            return tries.front().keys;
        }
        std::erase_if(tries, [](const Branch& branch) { return branch.isLost; });
        std::ranges::stable_sort(tries, std::greater{}, &Branch::promise);
        tries.erase(tries.begin() + std::min(keptFlights, countOf(tries)), tries.end());
        kept = std::move(tries);
    }
}

Attempt attemptWithRetries(const Flight& loaded, const Loadout& loadout, const Effort& effort) {
    const InputTrack found = searchWithRetries(loaded, loadout, effort);
    Attempt attempt{.script = {.loadout = loadout}};
    const auto replay = [&](const Flight& flight) {
        // A lost flight's keys stop before its ship has burnt out.
        const Input keys = flight.frame() < found.size() ? found.at(flight.frame()) : Input{};
        attempt.script.frames.append(keys);
        return keys;
    };
    attempt.sortie = flySortie(loaded, loadout, replay, effort);
    return attempt;
}

bool isWin(const Attempt& attempt) {
    return attempt.sortie.outcome == Outcome::Complete;
}

} // namespace

std::optional<WinSearch> searchForWin(const Flight& loaded, const Loadout& loadout, const Effort& effort) {
    // However many fly at once, the win with the lowest seed is the one that counts.
    std::vector<Attempt> attempts;
    while (countOf(attempts) < plainAttempts && std::ranges::none_of(attempts, isWin)) {
        const int flown = countOf(attempts);
        attempts.resize(std::min(flown + effort.threadCount(), plainAttempts));
        effort.share(countOf(attempts) - flown, [&](int index) {
            Attempt& attempt = attempts[flown + index];
            attempt.sortie = flySortie(loaded, loadout, Pilot(Skill::Ace, flown + index), effort, &attempt.script);
        });
    }
    const bool retries = std::ranges::none_of(attempts, isWin) && attempts.front().sortie.enemies > 0;
    if (retries) {
        attempts.push_back(attemptWithRetries(loaded, loadout, effort));
    }
    if (effort.isCancelled()) {
        return std::nullopt;
    }
    if (const auto won = std::ranges::find_if(attempts, isWin); won != attempts.end()) {
        return WinSearch{.isWon = true, .neededRetries = retries, .script = std::move(won->script)};
    }
    const auto lengthOf = [](const Attempt& attempt) { return attempt.sortie.lastFrame; };
    WinSearch search{.script = std::ranges::max_element(attempts, {}, lengthOf)->script};
    std::ranges::transform(attempts, std::back_inserter(search.losses), &Attempt::sortie);
    return search;
}

} // namespace raptor
