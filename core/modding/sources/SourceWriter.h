#pragma once

#include "core/modding/sources/SourceBuilder.h"

namespace raptor {

/// The files of a folder that describes `mod`, which was made for `base`. What the folder had before, in `previous`
/// and `built` from it, keeps its names. Throws if the files would not give back the very game.
SourceFiles writeSources(const Project& base, const Mod& mod, const SourceFiles& previous = {},
                         const BuiltSources& built = {});

} // namespace raptor
