#pragma once

#include "core/check/Checker.h"
#include "core/project/Edits.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {

/// The types of smallGame().
inline constexpr int ship = 0;
inline constexpr int boss = 1;
inline constexpr int turret = 2;

inline void setActors(Project& game, const std::vector<Actor>& actors, std::string_view map = firstMap) {
    editLevel(game, map, [&](Level& level) { level.setActors(actors); });
}

/// `count` enemies on row 100, and a boss to end the level.
inline std::vector<Actor> crowd(int count, int type, int gate = gate::easy) {
    std::vector<Actor> actors(count, {.type = type, .column = 4, .row = 100, .gate = gate});
    actors.push_back({.type = boss, .column = 4, .row = 5});
    return actors;
}

inline std::vector<Problem> withCode(std::vector<Problem> problems, std::string_view code) {
    std::erase_if(problems, [&](const Problem& problem) { return problem.code != code; });
    return problems;
}

inline std::string messagesOf(const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems) {
        text += problem.item + " " + problem.code + ": " + problem.message + "\n";
    }
    return text;
}

} // namespace raptor::test
