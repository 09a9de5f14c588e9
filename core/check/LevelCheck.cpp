#include "core/check/LevelCheck.h"

#include "core/check/Demonstration.h"
#include "core/check/Merger.h"
#include "core/project/Campaign.h"

namespace raptor::check {
namespace {

/// For each level, because each takes several flights.
constexpr int mostDemonstrations = 12;

std::vector<Engine> enginesOf(Target target, MapSlot slot) {
    if (target == Target::Port || slot.sector == deltaSector) {
        return {Engine::Port};
    }
    return target == Target::Dos ? std::vector{Engine::Dos} : std::vector{Engine::Dos, Engine::Port};
}

std::vector<Difficulty> difficultiesOf(MapSlot slot) {
    return {difficulties.begin() + (slot.wave > lastTrainingWave ? 1 : 0), difficulties.end()};
}

/// Whether two loadings of a level put the same enemies over the same tiles.
bool loadAlike(const Mission& a, const Mission& b) {
    const auto spawnAlike = [&](const LoadedActor& x, const LoadedActor& y) {
        const auto isOpenIn = [gate = x.actor.gate](const Mission& mission) {
            return isGateOpen(gate, mission.options().difficulty, mission.options().secrets);
        };
        return x.actor == y.actor && isOpenIn(a) == isOpenIn(b) && (!x.type || x.type->picture == y.type->picture) &&
               (!x.enabled || a.isWeakened(*x.type->record) == b.isWeakened(*y.type->record));
    };
    return std::ranges::equal(a.actors(), b.actors(), spawnAlike) && a.cells() == b.cells() &&
           std::ranges::equal(a.loadFaults(), b.loadFaults(), {}, &Fault::code, &Fault::code);
}

/// Once loaded, the port differs from DOS only by firing fewer shots. So where no shot causes a fault under DOS, the
/// port has the same faults.
bool holdsForThePort(const FlightSummary& summary) {
    return std::ranges::none_of(summary.faults, [](const Fault& fault) {
        return fault.code == FaultCode::ShotLimit || fault.code == FaultCode::BadShotType ||
               fault.code == FaultCode::NegativeSpeed || fault.code == FaultCode::OrphanLaser;
    });
}

class LevelCheck {
public:
    LevelCheck(const Project& project, std::string map) : project_(project), map_(std::move(map)) {
        if (const Level* level = project.level(map_)) {
            checkSpawnOrder(map_, *level, everywhere_);
            stalls_ = !everywhere_.empty();
            checkGates(map_, *level, everywhere_);
            checkTilePictures(project, *level, everywhere_);
        }
    }

    /// What is wrong whatever the options.
    const Findings& everywhere() const { return everywhere_; }

    Flight load(FlightOptions options) const {
        // The game asks for the name in capitals, however the archive spells it.
        return {project_, parseMapName(map_) ? toUpperAscii(map_) : map_, std::move(options)};
    }

    /// Flies only if no earlier flight is sure to have found the same.
    const Findings& fly(FlightOptions options) {
        options.mendsSpawnOrder = stalls_;
        Flight flight = load(std::move(options));
        const Engine engine = flight.mission().options().engine;
        for (const Flown& earlier : flown_) {
            const Mission& mission = earlier.flight.mission();
            if ((mission.options().engine == engine || (engine == Engine::Port && earlier.holdsForThePort)) &&
                loadAlike(mission, flight.mission())) {
                return earlier.findings;
            }
        }
        const Flight loaded = flight;
        const FlightSummary summary = flyToEnd(flight);
        const FlownLevel level{map_, flight, loaded, summary, sprites_};
        Findings findings;
        checkFaults(level, findings);
        checkEnemyTypes(level, findings);
        checkReach(level, findings);
        checkRewards(level, findings);
        if (!stalls_) {
            checkEnding(level, findings);
        }
        return flown_.emplace_back(Flown{flight, std::move(findings), holdsForThePort(summary)}).findings;
    }

private:
    struct Flown {
        Flight flight;
        Findings findings;
        bool holdsForThePort = false;
    };

    const Project& project_;
    std::string map_;
    Findings everywhere_;
    bool stalls_ = false;
    SpriteVerdicts sprites_;
    std::vector<Flown> flown_;
};

} // namespace

std::optional<std::vector<Problem>> checkLevelUnlessCancelled(const Project& project, std::string_view map,
                                                              Target target, const std::atomic<bool>* cancel) {
    const std::optional<ItemId> id = project.locate(map);
    const std::string name(id ? project.item(*id)->name() : map);
    const MapSlot slot = parseMapName(name).value_or(MapSlot{});
    const std::vector<Difficulty> played = difficultiesOf(slot);
    const std::vector<Engine> engines = enginesOf(target, slot);

    LevelCheck level(project, name);
    Merger merger(played, engines);
    merger.addEverywhere(level.everywhere());
    for (const bool secrets : {false, true}) {
        for (const Difficulty difficulty : played) {
            for (const Engine engine : engines) {
                if (cancel && *cancel) {
                    return std::nullopt;
                }
                const FlightOptions options{difficulty, secrets, engine};
                merger.add(level.fly(options), options);
            }
        }
    }
    std::vector<Problem> problems = merger.takeProblems();
    int demonstrations = mostDemonstrations;
    for (Problem& problem : problems) {
        problem.item = name;
        problem.itemId = id;
        if (takesAPlayer(problem) && --demonstrations >= 0) {
            FlightOptions options = flightOptionsOf(problem);
            options.engine = problem.onlyEngine.value_or(engines.back());
            demonstrate(problem, level.load(options));
        } else {
            problem.script = nullptr;
        }
    }
    return problems;
}

} // namespace raptor::check

raptor::Engine raptor::engineFor(Target target, std::string_view map) {
    return check::enginesOf(target, parseMapName(map).value_or(MapSlot())).back();
}
