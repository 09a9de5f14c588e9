#pragma once

#include "core/pilot/Sortie.h"

namespace raptor {

/// Stretch 0 is rows 0..9, at the top of the map, which is flown last.
inline constexpr int stretchRows = 10;
inline constexpr int stretchCount = mapRows / stretchRows;

/// Enough for a first figure, and for one that holds.
inline constexpr int firstSeeds = 4;
inline constexpr int usualSeeds = 16;

/// What every rated flight starts with, whatever its wave, so that levels can be compared. It cannot be hurt.
Loadout ratingLoadout();
/// The pilot of a rated flight, which keeps to that loadout whatever special weapons it picks up.
Pilot ratingPilot(Skill skill, int seed);

struct Culprit {
    /// The actor's number: its index in Level::actors().
    int actor = 0;
    /// Of the damage, 0..1.
    double share = 0;
};

/// The actors behind the damage that these flights took over some rows, the worst first.
std::vector<Culprit> culpritsOf(std::span<const Sortie> flights, int topRow, int bottomRow);

/// How one pilot fares on one level and difficulty. Each figure is a mean over its flights, and 0 without any.
struct Rating {
    Skill skill = Skill::Regular;
    /// By seed, from 0.
    std::vector<Sortie> flights;

    int seeds() const { return countOf(flights); }

    /// The damage taken. A full ship has 100 energy.
    double danger() const;
    /// The mean of very many flights is within this of danger(), 19 times in 20.
    double uncertainty() const;
    /// Both add up to danger(). Damage goes to the row under the ship, which is among the top six once the scroll
    /// stops.
    std::array<double, stretchCount> curve() const;
    std::array<double, mapRows> rowCurve() const;
    std::vector<Culprit> culprits(int stretch) const;

    /// Of the enemies that spawned, 0..1.
    double killShare() const;
    double earnings() const;
    double bossSeconds() const;

    /// The flights that did not complete, for any cause. With any, danger() misleads: see Setbacks.
    int unfinished() const;
    /// If not, nothing was flown.
    bool loads() const;
    bool hasEnemies() const;
};

/// Flies the seeds that `rating` lacks, so `rate(loaded, *rate(loaded, {skill}, firstSeeds), usualSeeds)` flies each
/// once. `loaded` is at frame 0 and has no what-ifs. Nothing if the effort was cancelled.
std::optional<Rating> rate(const Flight& loaded, Rating rating, int seeds = usualSeeds, const Effort& effort = {});
std::optional<Rating> rate(const Project& project, std::string_view map, Difficulty difficulty, Skill skill,
                           int seeds = usualSeeds, const Effort& effort = {});

/// A rated flight to watch.
struct TypicalFlight {
    /// The whole flight, with ratingLoadout(). Whoever takes over from it is invulnerable too.
    InputScript script;
    /// A little before the ship enters the stretch.
    int firstFrame = 0;
};

/// Of a rating's flights, the one whose damage in a stretch is nearest to the mean. Nothing if none was flown, or the
/// effort was cancelled.
std::optional<TypicalFlight> typicalFlight(const Flight& loaded, const Rating& rating, int stretch,
                                           const Effort& effort = {});

} // namespace raptor
