#pragma once

#include "core/check/Habitats.h"
#include "core/check/Problem.h"
#include "core/sim/Summary.h"

#include <unordered_map>

/// The checker's parts, one file each.
namespace raptor::check {

/// What a validator found in a level. The problem's message is a clause that can follow "On Elite". Findings of
/// several flights are one problem if they agree in code, type, tile and `subject`.
struct Finding {
    Problem problem;
    std::int64_t subject = 0;
};

using Findings = std::vector<Finding>;

/// Whether each picture that has been read is a well-formed sprite.
using SpriteVerdicts = std::unordered_map<const Item*, bool>;

/// A level and one flight through it.
struct FlownLevel {
    const std::string& map;
    /// In its last frame.
    const Flight& flight;
    /// The same at frame 0.
    const Flight& loaded;
    const FlightSummary& summary;
    SpriteVerdicts& sprites;

    const Mission& mission() const { return flight.mission(); }
};

// These hold on every difficulty.
void checkSpawnOrder(const std::string& map, const Level& level, Findings& findings);
void checkGates(const std::string& map, const Level& level, Findings& findings);
void checkTilePictures(const Project& project, const Level& level, Findings& findings);

// These look at one flight.
void checkFaults(const FlownLevel& level, Findings& findings);
void checkEnemyTypes(const FlownLevel& level, Findings& findings);
void checkReach(const FlownLevel& level, Findings& findings);
void checkRewards(const FlownLevel& level, Findings& findings);
/// Only for a level whose spawn order is right.
void checkEnding(const FlownLevel& level, Findings& findings);

/// The faults that the reference flight may miss: those a player sets off, and pictures that are not sprites.
std::vector<Fault> latentFaults(const FlownLevel& level);

/// Adds the design notes of a map to its problems, in their order. They depend on the other levels too.
void addDesignNotes(const Project& project, const Habitats& habitats, std::string_view map,
                    std::vector<Problem>& problems);

// These look at items outside the levels.
std::vector<Problem> checkBuiltInItems(const Project& project);
std::vector<Problem> checkBuiltInPictures(const Project& project);
std::vector<Problem> checkMenus(const Project& project);
std::vector<Problem> checkEffects(const Project& project);
/// The problems have no item yet, so that they can be kept while the item moves.
std::vector<Problem> checkDamage(const Item& item);
std::vector<Problem> checkSong(const Item& item);
std::vector<Problem> checkText(const Item& item);

} // namespace raptor::check
