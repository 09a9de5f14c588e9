#pragma once

#include "core/encounters/EncounterLibrary.h"
#include "core/project/Campaign.h"

/// The parts of the library and of Populate.
namespace raptor::encounters {

/// A map's actors as encounters that have not been flown, lone ones too. Secret and unplayable actors are left out.
std::vector<Encounter> streamsOf(const Project& project, const MapEntry& map);
/// Keeps the first of those that differ in place and gates alone.
void mergeRepeats(std::vector<Encounter>& list);

/// A level with nothing but the encounter, at its start.
Level stageOf(const Project& project, const Encounter& encounter);
/// Fills in the paths, the length and the danger.
void flyEncounter(const Project& project, Encounter& encounter, int seeds, const Effort& effort);

} // namespace raptor::encounters
