#include "core/check/Fixes.h"
#include "core/check/Phrases.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

/// The public wiki and the browser editor list it as a secret gate, in place of 0.
constexpr int supposedSecretGate = 6;

void useRealSecretGate(Level& level) {
    for (SpawnGroup& group : level.groups) {
        for (Actor& actor : group.actors) {
            actor.gate = actor.gate == supposedSecretGate ? gate::secret1 : actor.gate;
        }
    }
}

} // namespace

void checkGates(const std::string& map, const Level& level, Findings& findings) {
    const std::vector<Actor> actors = level.actors();
    std::map<int, std::vector<int>> shutOut;
    for (int number = 0; number < countOf(actors); ++number) {
        if (!isGateOpen(actors[number].gate, Difficulty::Elite, true)) {
            shutOut[actors[number].gate].push_back(number);
        }
    }
    for (const auto& [value, numbers] : shutOut) {
        Problem problem = problemOfActors("gate-never-opens", Severity::Warning, numbers, actors[numbers.front()]);
        problem.message = fmt::format("{} will never appear: gate {} never opens", actorWords(problem), value);
        if (value == supposedSecretGate) {
            problem.message += ", and was most likely meant as a secret";
            problem.fix = levelFix("Make them secret", map, useRealSecretGate);
        }
        findings.push_back({std::move(problem), value});
    }
}

} // namespace raptor::check
