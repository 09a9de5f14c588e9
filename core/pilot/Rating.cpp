#include "core/pilot/Rating.h"

#include "core/sim/Run.h"

#include <cmath>

namespace raptor {
namespace {

/// How long a watched flight runs before it reaches its stretch.
constexpr int leadInFrames = 48;

template <typename Figure>
double meanOf(std::span<const Sortie> flights, Figure figure) {
    std::int64_t sum = 0;
    for (const Sortie& flight : flights) {
        sum += std::invoke(figure, flight);
    }
    return flights.empty() ? 0 : static_cast<double>(sum) / countOf(flights);
}

template <int Parts>
std::array<double, Parts> curveOf(std::span<const Sortie> flights) {
    std::array<double, Parts> curve{};
    for (const Sortie& flight : flights) {
        for (const Wound& wound : flight.wounds) {
            curve[wound.row * Parts / mapRows] += static_cast<double>(wound.damage);
        }
    }
    for (double& part : curve) {
        part /= std::max(countOf(flights), 1);
    }
    return curve;
}

/// Student's t for 19 times in 20. The formula is within 1% past the table.
double widthOf95(int freedom) {
    constexpr std::array few{12.71, 4.30, 3.18, 2.78, 2.57, 2.45};
    return freedom <= countOf(few) ? few[freedom - 1] : 1.96 + 2.7 / freedom;
}

} // namespace

Loadout ratingLoadout() {
    return {.items = {Gear::MachineGuns, Gear::PlasmaCannon, Gear::AirMissiles},
            .energy = fullEnergy,
            .invulnerable = true};
}

Pilot ratingPilot(Skill skill, int seed) {
    Pilot pilot(skill, seed);
    pilot.keepToItsWeapons();
    return pilot;
}

std::vector<Culprit> culpritsOf(std::span<const Sortie> flights, int topRow, int bottomRow) {
    std::map<int, std::int64_t> byActor;
    std::int64_t total = 0;
    for (const Sortie& flight : flights) {
        for (const Wound& wound : flight.wounds) {
            if (wound.row >= topRow && wound.row <= bottomRow) {
                byActor[wound.actor] += wound.damage;
                total += wound.damage;
            }
        }
    }
    std::vector<Culprit> culprits;
    for (const auto& [actor, damage] : byActor) {
        culprits.push_back({actor, static_cast<double>(damage) / static_cast<double>(total)});
    }
    std::ranges::stable_sort(culprits, std::greater{}, &Culprit::share);
    return culprits;
}

double Rating::danger() const {
    return meanOf(flights, &Sortie::damage);
}

double Rating::uncertainty() const {
    const double mean = danger();
    if (seeds() < 2) {
        return mean;
    }
    double squares = 0;
    for (const Sortie& flight : flights) {
        squares += std::pow(static_cast<double>(flight.damage) - mean, 2);
    }
    return widthOf95(seeds() - 1) * std::sqrt(squares / (seeds() - 1) / seeds());
}

std::array<double, stretchCount> Rating::curve() const {
    return curveOf<stretchCount>(flights);
}

std::array<double, mapRows> Rating::rowCurve() const {
    return curveOf<mapRows>(flights);
}

std::vector<Culprit> Rating::culprits(int stretch) const {
    return culpritsOf(flights, stretch * stretchRows, (stretch + 1) * stretchRows - 1);
}

double Rating::killShare() const {
    return hasEnemies() ? meanOf(flights, &Sortie::kills) / meanOf(flights, &Sortie::enemies) : 0;
}

double Rating::earnings() const {
    return meanOf(flights, &Sortie::earnings);
}

double Rating::bossSeconds() const {
    return meanOf(flights, &Sortie::bossFrames) / framesPerSecond;
}

int Rating::unfinished() const {
    return seeds() - static_cast<int>(std::ranges::count(flights, Outcome::Complete, &Sortie::outcome));
}

bool Rating::loads() const {
    return flights.empty() || flights.front().lastFrame > 0;
}

bool Rating::hasEnemies() const {
    return !flights.empty() && flights.front().enemies > 0;
}

std::optional<Rating> rate(const Flight& loaded, Rating rating, int seeds, const Effort& effort) {
    const int flown = rating.seeds();
    rating.flights.resize(std::max(seeds, flown));
    const bool isDone = effort.share(rating.seeds() - flown, [&](int index) {
        const int seed = flown + index;
        rating.flights[seed] = flySortie(loaded, ratingLoadout(), ratingPilot(rating.skill, seed), effort);
    });
    return isDone ? std::optional(std::move(rating)) : std::nullopt;
}

std::optional<Rating> rate(const Project& project, std::string_view map, Difficulty difficulty, Skill skill, int seeds,
                           const Effort& effort) {
    return rate(Flight(project, map, {.difficulty = difficulty}), {skill}, seeds, effort);
}

std::optional<TypicalFlight> typicalFlight(const Flight& loaded, const Rating& rating, int stretch,
                                           const Effort& effort) {
    if (rating.flights.empty() || !rating.loads()) {
        return std::nullopt;
    }
    stretch = std::clamp(stretch, 0, stretchCount - 1);
    const double mean = rating.curve()[stretch];
    const auto nearest = std::ranges::min_element(rating.flights, {}, [&](const Sortie& flight) {
        return std::abs(curveOf<stretchCount>({&flight, 1})[stretch] - mean);
    });
    TypicalFlight typical;
    const Pilot pilot = ratingPilot(rating.skill, static_cast<int>(nearest - rating.flights.begin()));
    const Sortie flown = flySortie(loaded, ratingLoadout(), pilot, effort, &typical.script);
    const int entry = frameWithScreenTop((stretch + 1) * stretchRows * tileSize - playerStart.y);
    typical.firstFrame = std::max(std::min(entry, flown.lastFrame) - leadInFrames, 0);
    return effort.isCancelled() ? std::nullopt : std::optional(std::move(typical));
}

} // namespace raptor
