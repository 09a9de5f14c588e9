#pragma once

#include "core/pilot/Setbacks.h"
#include "core/project/Edits.h"
#include "tests/core/check/CheckedGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {

/// The small game with these actors on its first map, and with turrets that fire aimed shots without a pause.
inline Project skirmish(const std::vector<Actor>& actors) {
    Project game = smallGame();
    setActors(game, actors);
    return game;
}

/// Three turrets on row 135, which are over within a few hundred frames.
inline Project turretRow() {
    return skirmish({{.type = turret, .column = 1, .row = 135},
                     {.type = turret, .column = 4, .row = 135},
                     {.type = turret, .column = 7, .row = 135}});
}

inline Flight loadSkirmish(const Project& game) {
    return {game, firstMap, {.difficulty = Difficulty::Veteran}};
}

inline Rating ratingOf(const Project& game, Skill skill = Skill::Regular, int seeds = 2) {
    return *rate(game, firstMap, Difficulty::Veteran, skill, seeds);
}

} // namespace raptor::test
