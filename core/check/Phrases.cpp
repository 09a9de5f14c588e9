#include "core/check/Phrases.h"

#include <fmt/format.h>

namespace raptor::check {

std::string typeWords(const LoadedType& type) {
    return fmt::format("enemy type {} ({})", type.ref.type, type.record->iname.printable());
}

std::string tileWords(Cell tile) {
    return fmt::format("tile {} of bank {}", tile.tile, tile.bank + 1);
}

std::string actorWords(const Problem& problem) {
    const int row = problem.row.value_or(0);
    return problem.actors.size() == 1 ? fmt::format("the actor on row {}", row)
                                      : fmt::format("{} actors (the first on row {})", problem.actors.size(), row);
}

Problem problemOfActors(std::string_view code, Severity severity, std::vector<int> actors, const Actor& first) {
    return {.code = std::string(code),
            .severity = severity,
            .actors = std::move(actors),
            .row = first.row,
            .column = first.column};
}

Problem problemOfType(std::string_view code, Severity severity, std::vector<int> actors, const Mission& mission) {
    const LoadedActor& first = mission.actors()[actors.front()];
    Problem problem = problemOfActors(code, severity, std::move(actors), first.actor);
    problem.type = first.type->ref;
    return problem;
}

std::map<TypeRef, std::vector<int>> actorsByType(const Mission& mission, const std::function<bool(int)>& wanted) {
    std::map<TypeRef, std::vector<int>> users;
    for (int number = 0; number < countOf(mission.actors()); ++number) {
        if (const LoadedType* type = mission.actors()[number].type; type && wanted(number)) {
            users[type->ref].push_back(number);
        }
    }
    return users;
}

std::vector<std::pair<CellPos, const LoadedCell*>> destructibleTiles(const FlownLevel& level,
                                                                     bool (*wanted)(const LoadedCell&)) {
    std::vector<std::pair<CellPos, const LoadedCell*>> tiles;
    std::set<Cell> seen;
    const std::vector<LoadedCell>& cells = level.mission().cells();
    for (int index = countOf(cells) - 1; index >= windowRowAt(level.summary.lastFrame) * mapColumns; --index) {
        if (const LoadedCell& cell = cells[index]; cell.wreck && wanted(cell) && seen.insert(cell.tile).second) {
            tiles.emplace_back(CellPos{index % mapColumns, index / mapColumns}, &cell);
        }
    }
    return tiles;
}

} // namespace raptor::check
