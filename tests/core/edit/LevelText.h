#pragma once

#include "core/edit/SpawnOrder.h"

#include <fmt/format.h>

namespace raptor::test {

inline constexpr Cell grass{1, 0};
inline constexpr Cell water{2, 0};

/// Each actor's type is its number in the list, which is how the functions below name it.
inline Level levelOf(std::vector<Actor> actors) {
    for (int number = 0; Actor & actor : actors) {
        actor.type = number++;
    }
    Level level;
    level.setActors(actors);
    return level;
}

/// A lone actor, a group of three and another lone actor.
inline Level threeGroups() {
    return levelOf({{.column = 4, .row = 130},
                    {.link = 0, .column = 2, .row = 100},
                    {.link = 0, .column = 4, .row = 99},
                    {.link = 1, .column = 6, .row = 98},
                    {.column = 1, .row = 20}});
}

inline ActorIds idsOf(const Level& level, const std::set<int>& types) {
    ActorIds ids;
    for (const Actor& actor : level.actors()) {
        if (types.contains(actor.type)) {
            ids.insert(actor.id);
        }
    }
    return ids;
}

/// "type@column,row" for each actor, with the groups as the game would split them by their links: a space after 0, a
/// semicolon after 1 and a full stop after -1.
inline std::string textOf(const Level& level) {
    std::string text;
    for (const Actor& actor : level.actors()) {
        const std::string link = actor.link == 0    ? " "
                                 : actor.link == 1  ? ";"
                                 : actor.link == -1 ? "."
                                                    : fmt::format("({})", actor.link);
        text += fmt::format("{}@{},{}{}", actor.type, actor.column, actor.row, link);
    }
    return text;
}

} // namespace raptor::test
