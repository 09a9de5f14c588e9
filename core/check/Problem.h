#pragma once

#include "core/project/Difficulty.h"
#include "core/project/Project.h"
#include "core/sim/FlightOptions.h"
#include "core/sim/InputScript.h"

#include <functional>
#include <memory>
#include <string>

namespace raptor {

/// From the worst down. Notes are hidden by default, but not design notes: the game plays those, and they look wrong.
enum class Severity : std::uint8_t { Error, Warning, DesignNote, Note };

/// "error". A design note is a "note".
std::string_view severityName(Severity severity);

/// A safe cure. It finds its place by name, so it may be applied to a later snapshot than the one that was checked.
struct Fix {
    /// "Sort the spawn groups"
    std::string label;
    std::function<void(Project&)> apply;
};

struct Problem {
    /// "enemy-overflow"; docs/manual/problems.md lists them all.
    std::string code;
    Severity severity = Severity::Error;
    /// The item's full name: the map, for everything that is found in a level.
    std::string item;
    /// A sentence that says what will happen, where and on which difficulty.
    std::string message;

    /// Where it happens, easiest first. Empty for a problem that is not a level's.
    std::vector<Difficulty> difficulties;
    /// It happens only with the secret gates open.
    bool needsSecrets = false;
    /// Set if both engines were checked and only this one has the problem.
    std::optional<Engine> onlyEngine;

    /// Indices into Level::actors(), the one that sets it off first.
    std::vector<int> actors;
    /// The place on the map, which for a misplaced actor may lie outside it.
    std::optional<int> row;
    std::optional<int> column;
    /// The moment, in a flight on the last of `difficulties`.
    std::optional<int> frame;
    /// Set if it takes a player to bring it about. Played with flightOptionsOf(), it ends in `frame`, on the problem.
    std::shared_ptr<const InputScript> script;
    /// The enemy type or the tile that is at fault.
    std::optional<TypeRef> type;
    std::optional<Cell> tile;
    /// Nothing if the item is missing.
    std::optional<ItemId> itemId;
    /// The field at fault, in a menu window.
    std::optional<int> menuField;

    std::optional<Fix> fix;
};

/// The flight that a level's problem has its `frame` in.
FlightOptions flightOptionsOf(const Problem& problem);

bool hasErrors(std::span<const Problem> problems);

} // namespace raptor
