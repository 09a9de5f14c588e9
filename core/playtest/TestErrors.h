#pragma once

#include "core/check/Problem.h"
#include "core/playtest/LaunchProfile.h"
#include "core/playtest/PlayTest.h"

namespace raptor {

/// The errors of the level as it is tested, then those of the items that it needs. `folder` has the game's other files.
std::vector<Problem> errorsInTest(const Project& project, const PlayTest& test, const LaunchProfile& profile,
                                  const QString& folder);

} // namespace raptor
