#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"
#include "widgets/document/TerrainLearner.h"

namespace raptor {

/// What the map's tools and layers work with. They never save, check or ask.
struct MapContext {
    Document& document;
    Selection& selection;
    const Artwork& artwork;
    const TerrainLearner& terrain;
    Actions& actions;
};

} // namespace raptor
