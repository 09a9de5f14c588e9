#include "core/check/Fixes.h"
#include "core/check/Phrases.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

/// A level that is over with a quarter of its map still unseen has ended early.
constexpr int mostUnseenRows = mapRows / 4;

/// The actors of the groups that are consumed in the frame that finishes the list.
std::vector<int> closingActors(const Mission& mission) {
    std::vector<int> actors;
    for (const LoadedGroup& group : mission.groups()) {
        for (int member = 0; group.headRow == mission.groups().back().headRow && member < group.actorCount; ++member) {
            actors.push_back(group.firstActor + member);
        }
    }
    return actors;
}

/// Opens the lowest ordinary gate among the closing actors, so that the mildest of them ends the level.
std::optional<Fix> fixOfEnding(const FlownLevel& level, const std::vector<int>& closing) {
    for (const int wanted : {gate::medium, gate::hard}) {
        for (const int number : closing) {
            const auto& [actor, type, enabled] = level.mission().actors()[number];
            if (actor.gate == wanted && type->picture) {
                return levelFix("Let the last enemy appear on every difficulty", level.map, [last = actor](Level& it) {
                    for (SpawnGroup& group : it.groups) {
                        if (const auto found = std::ranges::find(group.actors, last); found != group.actors.end()) {
                            found->gate = gate::easy;
                        }
                    }
                });
            }
        }
    }
    return std::nullopt;
}

Problem endingProblem(const FlownLevel& level, const std::vector<int>& closing, std::string_view code,
                      Severity severity, std::string message) {
    Problem problem = problemOfActors(code, severity, closing, level.mission().actors()[closing.front()].actor);
    problem.message = std::move(message);
    problem.frame = frameOfTriggerRow(*problem.row);
    return problem;
}

void checkLastSpawn(const FlownLevel& level, const std::vector<int>& closing, int lastRow, Findings& findings) {
    const auto spawnsOrIsBroken = [&](int number) {
        return level.mission().actors()[number].enabled || !level.mission().actors()[number].type;
    };
    if (std::ranges::any_of(closing, spawnsOrIsBroken)) {
        return;
    }
    const std::string cause = fmt::format("nothing appears on row {}, the last that has actors", lastRow);
    Problem problem = level.summary.outcome == Outcome::NeverEnds
                          ? endingProblem(level, closing, "never-ends", Severity::Error,
                                          "the level never ends: " + cause + ", and no enemy is left by then")
                          : endingProblem(level, closing, "end-needs-survivor", Severity::Warning,
                                          "the level never ends for a player who destroys every enemy early: " + cause);
    problem.fix = fixOfEnding(level, closing);
    findings.push_back({std::move(problem)});
}

} // namespace

void checkEnding(const FlownLevel& level, Findings& findings) {
    if (level.mission().groups().empty()) {
        return;
    }
    const std::vector<int> closing = closingActors(level.mission());
    const int lastRow = level.mission().groups().back().headRow;
    checkLastSpawn(level, closing, lastRow, findings);
    if (level.mission().options().secrets) {
        return;
    }
    const Outcome outcome = level.summary.outcome;
    // Enemies that wait to be shot end the level as soon as the player likes.
    const int endRow = outcome == Outcome::Complete ? windowRowAt(level.summary.lastFrame) : lastRow;
    if (level.summary.enemies == 0) {
        findings.push_back(
            {{.code = "no-enemies", .severity = Severity::Warning, .message = "no enemy appears in the whole level"}});
    } else if (outcome != Outcome::NeverEnds && endRow > mostUnseenRows) {
        findings.push_back({endingProblem(
            level, closing, "ends-early", Severity::Warning,
            fmt::format("the level ends long before the top of its map: its last enemies are on row {}", lastRow))});
    }
}

} // namespace raptor::check
