#pragma once

#include "core/project/Project.h"

namespace raptor {

/// Whether all nine maps exist, which is when the port offers the campaign.
bool hasDeltaSector(const Project& project);

/// Why addDeltaSector() would refuse, or nothing.
std::optional<std::string> whyNoDeltaSector(const Project& project, const Project& originals);

/// Adds the campaign's maps, ending text and menu entry. The maps are spliced from those of `originals`, so that they
/// are the ones that everybody's mods expect. A Delta map that the game already has is kept.
void addDeltaSector(Project& project, const Project& originals);

/// What `edited` is to be compared with: `originals`, with Delta Sector added if only `edited` has it.
Project originalsFor(const Project& edited, const Project& originals);

} // namespace raptor
