#pragma once

#include "core/encounters/Populate.h"
#include "core/encounters/Repertoire.h"

namespace raptor::encounters {

/// An encounter at its place on the map.
struct Placement {
    std::vector<SpawnGroup> groups;
    /// It is used at any density above this; 1 is about as many actors as the model has.
    double density = 0;
    /// For each actor, 0..1: the lowest get the Easy gate, and the highest the Hard. Empty if the gates are to stay.
    std::vector<double> grades;
};

/// More than the rows can need, laid out so that those up to any density make a level: the tension rises, the
/// breathers stay clear, and the game's limit of enemies holds. `strength` is the aim as a share of the model's danger.
std::vector<Placement> layOut(const Project& project, const Level& level, const Repertoire& repertoire,
                              const PopulateOptions& options, double strength);

} // namespace raptor::encounters
