#pragma once

#include "core/check/Validators.h"

namespace raptor::check {

/// "enemy type 12 (SHIP01G1_PIC)"
std::string typeWords(const LoadedType& type);
/// "tile 40 of bank 1", with banks counted from 1 as in their items' names.
std::string tileWords(Cell tile);
/// "the actor on row 59" or "3 actors (the first on row 59)"
std::string actorWords(const Problem& problem);

/// A problem, still without a message, that lies where the first of the actors is placed.
Problem problemOfActors(std::string_view code, Severity severity, std::vector<int> actors, const Actor& first);
/// The same, for actors that share the type at fault.
Problem problemOfType(std::string_view code, Severity severity, std::vector<int> actors, const Mission& mission);

/// The numbers of the actors that `wanted` accepts, by their type.
std::map<TypeRef, std::vector<int>> actorsByType(const Mission& mission, const std::function<bool(int)>& wanted);
/// For each destructible tile that `wanted` accepts, its first cell to come into view before the level ends.
std::vector<std::pair<CellPos, const LoadedCell*>> destructibleTiles(const FlownLevel& level,
                                                                     bool (*wanted)(const LoadedCell&));

} // namespace raptor::check
