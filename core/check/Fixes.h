#pragma once

#include "core/check/Problem.h"
#include "core/sim/Mission.h"

namespace raptor::check {

Fix levelFix(std::string label, std::string map, std::function<void(Level&)> change);
Fix typeFix(std::string label, TypeRef type, std::function<void(EnemyType&)> change);

/// For a fault that an enemy type causes, if one of its values is plainly wrong.
std::optional<Fix> fixOfType(FaultCode code, const LoadedType& type);
Fix fixOfBounty(Cell tile);
Fix fixOfEmptyWreck(Cell wreck);
/// For a map whose cells are whole but whose actor count is too high.
std::optional<Fix> fixOfActorCount(const Project& project, const std::string& map);

} // namespace raptor::check
