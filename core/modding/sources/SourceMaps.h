#pragma once

#include "core/modding/sources/SourceBuilder.h"
#include "core/modding/sources/SourceScope.h"

namespace raptor {

/// Puts the `map` and `group` sections into the game, which has its new tiles and types already.
void buildMaps(const Sources& sources, SourceScope& scope, BuiltSources& built, Labels& labels);

} // namespace raptor
